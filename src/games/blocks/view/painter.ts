import { Canvas } from '../../../board/canvas';
import { freeFall } from '../../../board/easing';
import type { Stage } from '../../../board/stage';
import type { Span } from '../../../board/timeline';
import { progress } from '../../../board/timeline';
import type { Point } from '../../../core/cell';
import { COLOURS } from '../display';
import { cellsOf, type Piece } from '../rules/pieces';
import { EMPTY, isFull, landed, WIDTH } from '../rules/stack';
import { type Lock, type State, wellHeight } from '../rules/state';
import type { Look, Style } from './sprites';
import { paintSprite } from './sprites';

/** The well, and the row above it where a piece enters. */
export const rowsShown = (state: State): number => wellHeight(state) + 1;

const LANDING_MS = 160;
const CLEARING_MS = 260;
const STREAK_ROWS = 7;
/** The step in opacity between a glow's bands, small enough to look smooth. */
const ALPHA_STEP = 0.01;
/** Parts of a clear, as fractions of it. */
const DEPARTURE = { start: 0.05, duration: 0.7 };
const DESCENT = { start: 0.55, duration: 0.45 };

/** Paints the well in its own units: columns from the left, and rows up from the floor. */
export class Painter {
  style: Style = { colours: COLOURS, isClear: false };
  readonly #stage: Stage;
  readonly #canvas: Canvas;
  readonly #rows: number;
  #state: State;
  #hint: readonly Point[] = [];
  #locking: { readonly lock: Lock; readonly span: Span } | undefined;

  constructor(stage: Stage, layer: HTMLElement, state: State) {
    this.#stage = stage;
    this.#state = state;
    this.#rows = rowsShown(state);
    this.#canvas = new Canvas(stage, layer, (time) => this.#paint(time));
    this.#canvas.fit({ width: WIDTH, height: this.#rows });
  }

  /** `lock` is how the stack came to change, if it is known. */
  show(state: State, hint: readonly Point[], lock: Lock | undefined): void {
    if (state.stack !== this.#state.stack) {
      this.#locking = lock && { lock, span: this.#stage.span(lock.award.lines > 0 ? CLEARING_MS : LANDING_MS) };
    }
    this.#state = state;
    this.#hint = hint;
    this.#stage.drawUntil();
  }

  #paint(time: number): void {
    const { stack, piece, outcome } = this.#state;
    const ghost = outcome === 'playing' ? landed(stack, piece) : undefined;
    if (ghost && !this.style.isClear) this.#streak(ghost, piece.y - ghost.y, 0.05, 0.12);
    const part = this.#locking ? progress(this.#locking.span, time) : 1;
    if (this.#locking && part < 1) this.#paintLock(this.#locking.lock, part);
    else stack.forEach((row, y) => this.#row(row, 'dark', 0, y));
    for (const { x, y } of this.#hint) this.#tile('hint', '', x, wellHeight(this.#state) - 1 - y);
    if (!ghost) return;
    this.#piece(ghost, 'ghost');
    this.#piece(piece, 'lit');
  }

  #tile(look: Look, letter: string, x: number, y: number): void {
    const canvas = this.#canvas;
    const sprite = canvas.sprite(look + letter, (pen, side) => {
      pen.scale(side / 100, side / 100);
      paintSprite(pen, look, letter, this.style);
    });
    canvas.pen.drawImage(sprite, Math.round(x * canvas.cell), Math.round((this.#rows - 1 - y) * canvas.cell));
  }

  #row(row: string, look: Look, left: number, y: number): void {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) this.#tile(look, row[x], left + x, y);
  }

  #piece(piece: Piece, look: Look): void {
    for (const { x, y } of cellsOf(piece)) this.#tile(look, piece.kind, x, y);
  }

  /** A glow in a piece's colour, above each of its columns. It is painted in bands, since a gradient costs three times as much. */
  #streak(piece: Piece, rows: number, topAlpha: number, footAlpha: number): void {
    const { pen, cell } = this.#canvas;
    const cells = cellsOf(piece);
    const tops = cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y > y));
    const bands = Math.ceil((footAlpha - topAlpha) / ALPHA_STEP);
    const edge = (band: number): number => Math.round((rows * cell * band) / bands);
    pen.fillStyle = this.style.colours[piece.kind];
    for (let band = 0; band < bands; band++) {
      pen.globalAlpha = footAlpha - ((footAlpha - topAlpha) * (band + 0.5)) / bands;
      for (const { x, y } of tops) {
        const foot = Math.round((this.#rows - 1 - y) * cell);
        pen.fillRect(x * cell, foot - edge(band + 1), cell, edge(band + 1) - edge(band));
      }
    }
    pen.globalAlpha = 1;
  }

  /** Full rows light up and slide out in alternate directions, and the rest come down. */
  #paintLock({ filled, piece, distance, award }: Lock, part: number): void {
    const { pen } = this.#canvas;
    const departure = freeFall(progress(DEPARTURE, part));
    const descent = freeFall(progress(DESCENT, part));
    this.#streak(piece, Math.min(distance, STREAK_ROWS) * (1 - part), 0, 0.5 * (1 - part));
    let gone = 0;
    filled.forEach((row, y) => {
      if (isFull(row)) this.#row(row, 'lit', (gone++ % 2 === 0 ? WIDTH : -WIDTH) * departure, y);
      else this.#row(row, 'dark', 0, y - gone * descent);
    });
    if (award.lines > 0) return;
    pen.globalAlpha = 1 - part;
    this.#piece(piece, 'lit');
    pen.globalAlpha = 1;
  }
}

import { Canvas } from '../../../board/canvas';
import { easeOut, freeFall, strongEaseOut } from '../../../board/easing';
import type { Stage } from '../../../board/stage';
import type { Span } from '../../../board/timeline';
import { progress } from '../../../board/timeline';
import type { Point } from '../../../core/cell';
import { COLOURS } from '../display';
import { cellsOf, moved, type Piece } from '../rules/pieces';
import { EMPTY, isFull, landed, WIDTH } from '../rules/stack';
import { type Lock, type State, wellHeight } from '../rules/state';
import type { Look, Style } from './sprites';
import { paintSprite } from './sprites';

/** The well, and the row above it where a piece enters. */
export const rowsShown = (state: State): number => wellHeight(state) + 1;

const LANDING_MS = 160;
const CLEARING_MS = 300;
const GLIDE_MS = 90;
const RISING_MS = 260;
const STREAK_ROWS = 7;
/** The step in opacity between a glow's bands, small enough to look smooth. */
const ALPHA_STEP = 0.01;
/** As a part of a clear. */
const DESCENT = { start: 0.6, duration: 0.4 };
const FLASH_MS = 70;
const BURST_MS_A_COLUMN = 13;

/** When a column of a full row bursts. It spreads from the piece that filled it. */
export const burstsAt = (piece: Piece, x: number): number => FLASH_MS + BURST_MS_A_COLUMN * Math.abs(x - piece.x - 1);

/** Paints the well in its own units: columns from the left, and rows up from the floor. */
export class Painter {
  style: Style = { colours: COLOURS, isClear: false };
  readonly #stage: Stage;
  readonly #canvas: Canvas;
  readonly #rows: number;
  #state: State;
  #hint: readonly Point[] = [];
  /** Where each cell of the piece was seen when it last moved. */
  #gliding: { readonly from: readonly Point[]; readonly span: Span } | undefined;
  /** Rows that come up from under the floor. */
  #rising: { readonly rows: number; readonly span: Span } | undefined;
  #locking: { readonly lock: Lock; readonly span: Span } | undefined;

  constructor(stage: Stage, layer: HTMLElement, state: State) {
    this.#stage = stage;
    this.#state = state;
    this.#rows = rowsShown(state);
    this.#canvas = new Canvas(stage, layer, (time) => this.#paint(time));
    this.#canvas.fit({ width: WIDTH, height: this.#rows });
  }

  deal(): void {
    this.#enter(this.#state.piece, RISING_MS);
    this.#rise(this.#state.stack.length);
  }

  /** `lock` is how the stack came to change, if it is known. */
  show(state: State, hint: readonly Point[], lock: Lock | undefined): void {
    if (state.stack !== this.#state.stack) {
      this.#locking = lock && { lock, span: this.#stage.span(lock.award.lines > 0 ? CLEARING_MS : LANDING_MS) };
    }
    if (lock && state.versus?.risen) this.#rise(state.versus.risen);
    const { piece, since } = this.#state;
    if (lock || state.since !== since || state.piece.kind !== piece.kind) this.#enter(state.piece, GLIDE_MS);
    else if (state.piece !== piece)
      this.#gliding = { from: this.#seenCells(this.#stage.now), span: this.#stage.span(GLIDE_MS) };
    this.#state = state;
    this.#hint = hint;
    this.#stage.drawUntil();
  }

  #enter(piece: Piece, duration: number): void {
    this.#gliding = { from: cellsOf(moved(piece, 0, 1)), span: this.#stage.span(duration) };
  }

  #rise(rows: number): void {
    this.#rising = { rows, span: this.#stage.span(RISING_MS) };
  }

  /** The piece is most of the way there by the first frame, and its ghost and glow are never behind. */
  #seenCells(time: number): Point[] {
    const cells = cellsOf(this.#state.piece);
    if (!this.#gliding) return cells;
    const { from, span } = this.#gliding;
    const left = 1 - strongEaseOut(progress(span, time));
    return cells.map(({ x, y }, index) => ({ x: x + (from[index].x - x) * left, y: y + (from[index].y - y) * left }));
  }

  #paint(time: number): void {
    const { stack, piece, outcome } = this.#state;
    const ghost = outcome === 'playing' ? landed(stack, piece) : undefined;
    if (ghost && !this.style.isClear) this.#streak(ghost, piece.y - ghost.y, 0.05, 0.12);
    const part = this.#locking ? progress(this.#locking.span, time) : 1;
    const sunk = this.#rising ? this.#rising.rows * (1 - easeOut(progress(this.#rising.span, time))) : 0;
    if (this.#locking && part < 1 && sunk === 0) this.#paintLock(this.#locking.lock, part);
    else stack.forEach((row, y) => this.#row(row, y - sunk));
    for (const { x, y } of this.#hint) this.#tile('hint', '', x, wellHeight(this.#state) - 1 - y);
    if (!ghost) return;
    this.#piece(ghost, 'ghost');
    for (const { x, y } of this.#seenCells(time)) this.#tile('lit', piece.kind, x, y);
  }

  #tile(look: Look, letter: string, x: number, y: number): void {
    const canvas = this.#canvas;
    const sprite = canvas.sprite(look + letter, (pen, side) => {
      pen.scale(side / 100, side / 100);
      paintSprite(pen, look, letter, this.style);
    });
    canvas.pen.drawImage(sprite, Math.round(x * canvas.cell), Math.round((this.#rows - 1 - y) * canvas.cell));
  }

  #row(row: string, y: number): void {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) this.#tile('dark', row[x], x, y);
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

  /** Full rows flash and burst, and the rest come down. */
  #paintLock({ filled, piece, distance, award }: Lock, part: number): void {
    const { pen } = this.#canvas;
    const descent = freeFall(progress(DESCENT, part));
    this.#streak(piece, Math.min(distance, STREAK_ROWS) * (1 - part), 0, 0.5 * (1 - part));
    let gone = 0;
    filled.forEach((row, y) => {
      if (!isFull(row)) return this.#row(row, y - gone * descent);
      gone++;
      for (let x = 0; x < WIDTH; x++) if (part * CLEARING_MS < burstsAt(piece, x)) this.#tile('flash', '', x, y);
    });
    if (award.lines > 0) return;
    pen.globalAlpha = 1 - part;
    this.#piece(piece, 'lit');
    pen.globalAlpha = 1;
  }
}

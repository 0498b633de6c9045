import type { Point } from '../../../core/cell';
import { PALETTE } from '../../../core/palette';
import { cellsOf, type Piece } from '../rules/pieces';
import { EMPTY, isFull, landed, RUBBLE, WIDTH } from '../rules/stack';
import { type Lock, type State, wellHeight } from '../rules/state';
import type { Colours } from './colours';

/** The well, and the row above it where a piece enters. */
export const rowsShown = (state: State): number => wellHeight(state) + 1;

export interface Style {
  readonly colours: Colours;
  readonly isClear: boolean;
}

/** The last lock, and how far its animation has got, from 0 to 1. */
export interface LockAnimation {
  readonly lock: Lock;
  readonly progress: number;
}

/** A moving tile has its window lit, and a locked one dark. A ghost shows where the piece will land. */
type Look = 'dark' | 'lit' | 'ghost' | 'hint';

type Context = CanvasRenderingContext2D;

const STREAK_ROWS = 7;
const SHADE = '#111B27';
const LAMP = '#FFFBF3';

function fillBox(
  context: Context,
  colour: string,
  alpha: number,
  [x, y, width, height, radius]: readonly number[],
): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function paintTile(context: Context, letter: string, colour: string, isLit: boolean): void {
  fillBox(context, colour, 1, [3, 3, 94, 94, 20]);
  fillBox(context, SHADE, 0.25, [3, 3, 94, 94, 20]);
  fillBox(context, colour, 1, [3, 3, 94, 83, 20]);
  if (letter === RUBBLE) {
    fillBox(context, SHADE, 0.3, [3, 43, 94, 6, 0]);
    fillBox(context, SHADE, 0.3, [34, 3, 6, 40, 0]);
    fillBox(context, SHADE, 0.3, [60, 49, 6, 37, 0]);
  } else if (isLit) fillBox(context, colour === PALETTE.cream ? PALETTE.amber : LAMP, 1, [24, 20, 52, 34, 11]);
  else fillBox(context, SHADE, 0.36, [24, 20, 52, 34, 11]);
}

/** Flat, with a white rim while it moves. */
function paintClearTile(context: Context, colour: string, isLit: boolean): void {
  if (isLit) fillBox(context, LAMP, 1, [0, 0, 100, 100, 10]);
  fillBox(context, colour, 1, isLit ? [14, 14, 72, 72, 4] : [7, 7, 86, 86, 8]);
}

function paintGhost(context: Context, colour: string, isClear: boolean): void {
  fillBox(context, colour, 0.14, [8, 8, 84, 84, 17]);
  context.globalAlpha = 0.9;
  context.strokeStyle = colour;
  context.lineWidth = isClear ? 15 : 7;
  context.stroke();
}

/** A light disc, since a ghost is a hollow square, and may be on the same cell. */
function paintHint(context: Context, isClear: boolean): void {
  const radius = isClear ? 46 : 30;
  fillBox(context, isClear ? '#FFE14D' : LAMP, 1, [50 - radius, 50 - radius, 2 * radius, 2 * radius, radius]);
  fillBox(context, SHADE, 1, [39, 39, 22, 22, 11]);
}

function paintSprite(size: number, look: Look, letter: string, { colours, isClear }: Style): HTMLCanvasElement {
  const colour = colours[letter];
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = size;
  const context = sprite.getContext('2d');
  if (!context) return sprite;
  context.scale(size / 100, size / 100);
  if (look === 'hint') paintHint(context, isClear);
  else if (look === 'ghost') paintGhost(context, colour, isClear);
  else if (isClear) paintClearTile(context, colour, look === 'lit');
  else paintTile(context, letter, colour, look === 'lit');
  return sprite;
}

/** Progress through one part of an animation. */
const phase = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

/** Paints in the well's own units: columns from the left, and rows up from the floor. */
export class Painter {
  /** Each tile is painted once, so that a frame is only copies. */
  readonly #sprites: Record<string, HTMLCanvasElement> = {};

  constructor(
    readonly context: Context,
    readonly size: number,
    readonly rows: number,
    readonly style: Style,
  ) {}

  paint(state: State, hint: readonly Point[], animation: LockAnimation | undefined): void {
    const { stack, piece, outcome } = state;
    const ghost = outcome === 'playing' ? landed(stack, piece) : undefined;
    this.context.clearRect(0, 0, WIDTH * this.size, this.rows * this.size);
    if (ghost && !this.style.isClear) this.#streak(ghost, piece.y - ghost.y, 0.05, 0.12);
    if (animation) this.#animation(animation);
    else stack.forEach((row, y) => this.#row(row, 'dark', 0, y));
    for (const { x, y } of hint) this.#tile('hint', '', x, wellHeight(state) - 1 - y);
    if (!ghost) return;
    this.#piece(ghost, 'ghost');
    this.#piece(piece, 'lit');
  }

  #tile(look: Look, letter: string, x: number, y: number): void {
    const sprite = (this.#sprites[look + letter] ??= paintSprite(this.size, look, letter, this.style));
    this.context.drawImage(sprite, Math.round(x * this.size), Math.round((this.rows - 1 - y) * this.size));
  }

  #row(row: string, look: Look, left: number, y: number): void {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) this.#tile(look, row[x], left + x, y);
  }

  #piece(piece: Piece, look: Look): void {
    for (const { x, y } of cellsOf(piece)) this.#tile(look, piece.kind, x, y);
  }

  /** A glow in a piece's colour, above each of its columns. */
  #streak(piece: Piece, rows: number, topAlpha: number, footAlpha: number): void {
    const { context, size } = this;
    const cells = cellsOf(piece);
    const tint = (alpha: number): string =>
      this.style.colours[piece.kind] + (256 + Math.round(alpha * 255)).toString(16).slice(1);
    for (const { x, y } of cells) {
      if (cells.some((other) => other.x === x && other.y > y)) continue;
      const [foot, length] = [(this.rows - 1 - y) * size, rows * size];
      const light = context.createLinearGradient(0, foot - length, 0, foot);
      light.addColorStop(0, tint(topAlpha));
      light.addColorStop(1, tint(footAlpha));
      context.fillStyle = light;
      context.fillRect(x * size, foot - length, size, length);
    }
  }

  /** Full rows light up and slide out in alternate directions, and the rest come down. */
  #animation({ lock: { filled, piece, distance, award }, progress }: LockAnimation): void {
    const [departure, descent] = [phase(progress, 0.05, 0.75) ** 2, phase(progress, 0.55, 1) ** 2];
    this.#streak(piece, Math.min(distance, STREAK_ROWS) * (1 - progress), 0, 0.5 * (1 - progress));
    let gone = 0;
    filled.forEach((row, y) => {
      if (isFull(row)) this.#row(row, 'lit', (gone++ % 2 === 0 ? WIDTH : -WIDTH) * departure, y);
      else this.#row(row, 'dark', 0, y - gone * descent);
    });
    if (award.lines > 0) return;
    this.context.globalAlpha = 1 - progress;
    this.#piece(piece, 'lit');
    this.context.globalAlpha = 1;
  }
}

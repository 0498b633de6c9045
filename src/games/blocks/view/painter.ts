import type { Point } from '../../../core/cell';
import { COLOURS } from '../colours';
import { cellsOf, type Piece } from '../rules/pieces';
import { EMPTY, HEIGHT, isFull, landed, WIDTH } from '../rules/stack';
import type { Lock, State } from '../rules/state';
import type { Look, Sprites } from './sprites';

/** The well, and the row above it where a piece enters. */
export const ROWS = HEIGHT + 1;

/** The last lock, and how far its animation has got, from 0 to 1. */
export interface LockAnimation {
  readonly lock: Lock;
  readonly progress: number;
}

const STREAK_ROWS = 7;

/** Progress through one part of an animation. */
const phase = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

/** Paints in the well's own units: columns from the left, and rows up from the floor. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly sprites: Sprites,
  ) {}

  paint(state: State, hint: readonly Point[], animation: LockAnimation | undefined): void {
    const { stack, piece, outcome } = state;
    const ghost = outcome === 'playing' ? landed(stack, piece) : undefined;
    this.context.clearRect(0, 0, WIDTH * this.sprites.size, ROWS * this.sprites.size);
    if (ghost) this.#streak(ghost, piece.y - ghost.y, 0.05, 0.12);
    if (animation) this.#animation(animation);
    else stack.forEach((row, y) => this.#row(row, 'dark', 0, y));
    for (const { x, y } of hint) this.#tile('hint', '', x, HEIGHT - 1 - y);
    if (!ghost) return;
    this.#piece(ghost, 'ghost');
    this.#piece(piece, 'lit');
  }

  #tile(look: Look, letter: string, x: number, y: number): void {
    const { size } = this.sprites;
    this.context.drawImage(this.sprites.get(look, letter), Math.round(x * size), Math.round((ROWS - 1 - y) * size));
  }

  #row(row: string, look: Look, left: number, y: number): void {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) this.#tile(look, row[x], left + x, y);
  }

  #piece(piece: Piece, look: Look): void {
    for (const { x, y } of cellsOf(piece)) this.#tile(look, piece.kind, x, y);
  }

  /** Light in a piece's colour, standing on each of its columns. */
  #streak(piece: Piece, rows: number, topAlpha: number, footAlpha: number): void {
    const { context, sprites } = this;
    const cells = cellsOf(piece);
    const tint = (alpha: number): string =>
      COLOURS[piece.kind] +
      Math.round(alpha * 255)
        .toString(16)
        .padStart(2, '0');
    for (const { x, y } of cells) {
      if (cells.some((other) => other.x === x && other.y > y)) continue;
      const [foot, length] = [(ROWS - 1 - y) * sprites.size, rows * sprites.size];
      const light = context.createLinearGradient(0, foot - length, 0, foot);
      light.addColorStop(0, tint(topAlpha));
      light.addColorStop(1, tint(footAlpha));
      context.fillStyle = light;
      context.fillRect(x * sprites.size, foot - length, sprites.size, length);
    }
  }

  /** Full rows light up and pull out like trains, in alternate directions, and the rest come down. */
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

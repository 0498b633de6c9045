import type { Point } from '../core/cell';
import type { Pen } from './canvas';
import { progress, type Span } from './timeline';

/** Paints in cell units about a cell's middle, as `part` goes from 0 to 1. */
export type PaintEffect = (pen: Pen, part: number) => void;

/** Something that flashes over the pieces and fades: particles, a ring, rays. */
export interface Effect extends Point, Span {
  readonly colour: string;
  readonly paint: PaintEffect;
}

/** An effect is at full strength until this part of it is left. */
const FADING_PART = 0.4;

/** Paints the effects that have begun, with cells `cell` pixels wide. Returns those that are not over. */
export function paintEffects(pen: Pen, cell: number, effects: readonly Effect[], time: number): Effect[] {
  const left = effects.filter((effect) => progress(effect, time) < 1);
  for (const effect of left.filter(({ start }) => start <= time)) {
    const part = progress(effect, time);
    pen.save();
    pen.transform(cell, 0, 0, cell, (effect.x + 0.5) * cell, (effect.y + 0.5) * cell);
    pen.globalAlpha = Math.min(1, (1 - part) / FADING_PART);
    pen.fillStyle = effect.colour;
    pen.strokeStyle = effect.colour;
    pen.beginPath();
    effect.paint(pen, part);
    pen.restore();
  }
  return left;
}

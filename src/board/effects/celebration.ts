// What every great move has, in all five games, and no lesser one.
import type { Point, Size } from '../../core/cell';
import { PALETTE } from '../../core/palette';
import { strongEaseOut } from '../easing';
import { type Beat, type Effect, effect, shake } from './choreography';
import { GOLD } from './lights';
import { spray } from './particles';

const { coral, amber, teal, blue, violet, lime } = PALETTE;

export const RAINBOW = [coral, amber, lime, teal, blue, violet];

/** Effects that belong to a whole board are measured in this, so that they look the same on one of 3 cells or 26. */
export const unitOf = ({ width }: Size): number => width / 8;

export const middleOf = ({ width, height }: Size): Point => ({ x: (width - 1) / 2, y: (height - 1) / 2 });

const RAYS = 14;

/** Its rays are thin and leave its middle, so the pieces can be read through it. */
const sunburst = (at: Point, start: number, radius: number): Effect =>
  effect(at, start, 850, (pen, part) => {
    const tip = radius * strongEaseOut(Math.min(1, 2 * part));
    const root = tip * 0.6 * part;
    const widest = (root + 2 * tip) / 3;
    pen.rotate(0.5 * part);
    pen.fillStyle = GOLD;
    pen.globalAlpha *= 0.85;
    for (let ray = 0; ray < RAYS; ray++) {
      const length = ray % 2 ? 0.7 : 1;
      pen.rotate((2 * Math.PI) / RAYS);
      pen.beginPath();
      pen.moveTo(root * length, 0);
      pen.lineTo(widest * length, radius * 0.028);
      pen.lineTo(tip * length, 0);
      pen.lineTo(widest * length, -radius * 0.028);
      pen.fill();
    }
  });

/** The board shakes, rays turn behind the points, and confetti falls. */
export function celebration(at: Point, start: number, board: Size): Beat[] {
  const unit = unitOf(board);
  const confetti = { count: 36, colours: RAINBOW, shape: 'chip', duration: 950 } as const;
  return [
    shake(start),
    sunburst(at, start, 4.2 * unit),
    spray(at, start, { ...confetti, size: 0.15 * unit, reach: 4.4 * unit, fall: 1.8 * unit }),
  ];
}

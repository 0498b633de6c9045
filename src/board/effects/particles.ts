import type { Point } from '../../core/cell';
import { Random } from '../../core/random';
import type { Pen } from '../canvas';
import { strongEaseOut } from '../easing';
import { type Effect, effect } from './choreography';

/** Each is a diamond of this length and width, which tumbles, or else a disc. */
const SHAPES = {
  shard: { long: 1, wide: 0.6 },
  splinter: { long: 1.7, wide: 0.32 },
  chip: { long: 0.9, wide: 0.9 },
  dot: undefined,
};

/** Lengths are in cells. */
export interface Spray {
  readonly count: number;
  readonly colours: readonly string[];
  readonly shape: keyof typeof SHAPES;
  readonly size: number;
  readonly reach: number;
  /** How far they have sunk by the end. Steam rises, so for it this is below 0. */
  readonly fall: number;
  readonly duration: number;
}

interface Particle extends Point {
  readonly size: number;
  readonly turn: number;
}

function trace(pen: Pen, shape: Spray['shape'], { x, y, size, turn }: Particle): void {
  const diamond = SHAPES[shape];
  if (!diamond) {
    pen.moveTo(x + size, y);
    pen.arc(x, y, size, 0, 2 * Math.PI);
    return;
  }
  const across = Math.cos(turn) * size;
  const down = Math.sin(turn) * size;
  pen.moveTo(x + across * diamond.long, y + down * diamond.long);
  pen.lineTo(x - down * diamond.wide, y + across * diamond.wide);
  pen.lineTo(x - across * diamond.long, y - down * diamond.long);
  pen.lineTo(x + down * diamond.wide, y - across * diamond.wide);
}

/** Particles that burst from a place, slow down, fall and shrink. The same place always gives the same ones. */
export function spray(at: Point, start: number, { count, colours, shape, size, reach, fall, duration }: Spray): Effect {
  const random = new Random(Math.round(at.x * 97 + at.y * 1009 + count));
  const between = (least: number, most: number): number => least + ((most - least) * random.below(1000)) / 1000;
  const offset = between(0, 1);
  const ends = Array.from({ length: count }, (_, index): Particle => {
    const angle = (2 * Math.PI * (index + offset + between(0, 0.7))) / count;
    const way = reach * between(0.4, 1);
    return { x: Math.cos(angle) * way, y: Math.sin(angle) * way, size: size * between(0.6, 1.2), turn: between(-7, 7) };
  });
  return effect(at, start, duration, (pen, part) => {
    const gone = 0.12 + 0.88 * strongEaseOut(part);
    ends.forEach((end, index) => {
      pen.fillStyle = colours[index % colours.length];
      pen.beginPath();
      const y = end.y * gone + fall * part * part;
      trace(pen, shape, {
        x: end.x * gone,
        y,
        size: end.size * (1 - 0.6 * part * part),
        turn: end.turn * (0.5 + part),
      });
      pen.fill();
    });
  });
}

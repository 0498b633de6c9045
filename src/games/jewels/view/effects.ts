import type { Pen } from '../../../board/canvas';
import { easeOut } from '../../../board/easing';
import type { Effect, PaintEffect } from '../../../board/effects';
import { ARROWS, type Point, type Size } from '../../../core/cell';
import { colourOf } from '../display';
import { type Cell, columnOf, pointOf, rowOf, SIDE } from '../rules/board';
import type { WaveEvent } from '../rules/state';
import type { Burst } from '../rules/wave';
import { type Piece } from './paths';

const FLASH_TIME = 460;
/** Shared among a wave's jewels, so that clearing the whole board costs no more to paint. */
const MOST_SHARDS = 96;
const MOST_BURSTS = 8;

/** Strokes the path in the flash's colour, with a white core. */
function glow(pen: Pen, width: number): void {
  const alpha = pen.globalAlpha;
  pen.globalAlpha = alpha * 0.55;
  pen.lineWidth = width;
  pen.stroke();
  pen.globalAlpha = alpha;
  pen.strokeStyle = '#fff';
  pen.lineWidth = width * 0.25;
  pen.stroke();
}

function shards(count: number, turn: number): PaintEffect {
  return (pen, part) => {
    const size = 0.13 * (1 - part * 0.6);
    for (let shard = 0; shard < count; shard++) {
      const angle = turn + (shard * 2 * Math.PI) / count;
      const reach = 0.2 + easeOut(part) * (shard % 2 ? 0.6 : 0.9);
      const x = Math.cos(angle) * reach;
      const y = Math.sin(angle) * reach + part * part * 0.6;
      pen.moveTo(x, y - size);
      pen.lineTo(x + size * 0.7, y);
      pen.lineTo(x, y + size);
      pen.lineTo(x - size * 0.7, y);
    }
    pen.fill();
  };
}

function ring(radius: number): PaintEffect {
  return (pen, part) => {
    pen.arc(0, 0, radius * easeOut(Math.min(1, part * 1.5)), 0, 2 * Math.PI);
    glow(pen, 0.6 * (1 - part));
  };
}

function rays(ends: readonly Point[], width: number): PaintEffect {
  return (pen, part) => {
    const reach = Math.min(1, part * 4);
    for (const { x, y } of ends) {
      pen.moveTo(0, 0);
      pen.lineTo(x * reach, y * reach);
    }
    glow(pen, width * (1 - part));
  };
}

const STRAIGHT = Object.values(ARROWS).map(({ x, y }) => ({ x: x * SIDE, y: y * SIDE }));
const SLANTED = STRAIGHT.map(({ x, y }) => ({ x: x - y, y: x + y }));

const PAINTS: Record<Exclude<Burst['shape'], 'prism'>, PaintEffect> = {
  blast: ring(1.6),
  bigBlast: ring(2.8),
  everything: ring(SIDE),
  cross: rays(STRAIGHT, 0.7),
  wideCross: rays(STRAIGHT, 2.6),
  star: rays([...STRAIGHT, ...SLANTED], 0.7),
};

const offset = (from: Cell, to: Cell): Point => ({ x: columnOf(to) - columnOf(from), y: rowOf(to) - rowOf(from) });

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The shards, rings and rays of a wave. */
export function effectsOf({ emptied, bursts }: WaveEvent, before: readonly Piece[], start: number): Effect[] {
  const flash = (cell: Cell, colouredAs: Cell, paint: PaintEffect): Effect => {
    return { ...pointOf(cell), start, duration: FLASH_TIME, colour: colourOf(before[colouredAs].jewel), paint };
  };
  const flashOf = ({ shape, cell, reaches }: Burst): Effect => {
    if (shape !== 'prism') return flash(cell, cell, PAINTS[shape]);
    const ends = reaches.map((to) => offset(cell, to));
    return flash(cell, reaches[0] ?? cell, rays(ends, 0.2));
  };
  const count = Math.min(7, Math.ceil(MOST_SHARDS / emptied.length));
  const shattered = emptied.map((cell) => flash(cell, cell, shards(count, cell)));
  return [...shattered, ...bursts.slice(0, MOST_BURSTS).map(flashOf)];
}

/** Where a wave's points float up from: its middle, kept clear of the board's sides. */
export function middleOf({ emptied }: WaveEvent, { width }: Size): Point {
  return { x: Math.min(width - 2, Math.max(1, mean(emptied.map(columnOf)))), y: mean(emptied.map(rowOf)) };
}

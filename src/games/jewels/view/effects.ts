import { floatText, prefersStillness } from '../../../board/motion';
import { ARROWS, type Point, type Size } from '../../../core/cell';
import { colourOf } from '../display';
import * as t from '../locales/game';
import { type Cell, columnOf, pointOf, rowOf, SIDE } from '../rules/board';
import type { WaveEvent } from '../rules/state';
import type { Burst } from '../rules/wave';
import { easeOut, type Piece } from './paths';

const FLASH_TIME = 460;
/** Shared among a wave's jewels, so that clearing the whole board costs no more to paint. */
const MOST_SHARDS = 96;
const MOST_BURSTS = 8;

type Pen = CanvasRenderingContext2D;

/** Paints in cell units about a cell's middle, as `part` goes from 0 to 1. */
type Paint = (pen: Pen, part: number) => void;

interface Flash extends Point {
  readonly start: number;
  readonly colour: string;
  readonly paint: Paint;
}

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

function shards(count: number, turn: number): Paint {
  return (pen, part) => {
    const size = 0.13 * (1 - part * 0.6);
    for (let shard = 0; shard < count; shard++) {
      const angle = turn + (shard * 2 * Math.PI) / count;
      const reach = 0.2 + easeOut(part) * (shard % 2 ? 0.6 : 0.9);
      const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach + part * part * 0.6];
      pen.moveTo(x, y - size);
      pen.lineTo(x + size * 0.7, y);
      pen.lineTo(x, y + size);
      pen.lineTo(x - size * 0.7, y);
    }
    pen.fill();
  };
}

function ring(radius: number): Paint {
  return (pen, part) => {
    pen.arc(0, 0, radius * easeOut(Math.min(1, part * 1.5)), 0, 2 * Math.PI);
    glow(pen, 0.6 * (1 - part));
  };
}

function rays(ends: readonly Point[], width: number): Paint {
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

const PAINTS: Record<Exclude<Burst['shape'], 'prism'>, Paint> = {
  blast: ring(1.6),
  bigBlast: ring(2.8),
  everything: ring(SIDE),
  cross: rays(STRAIGHT, 0.7),
  wideCross: rays(STRAIGHT, 2.6),
  star: rays([...STRAIGHT, ...SLANTED], 0.7),
};

const offset = (from: Cell, to: Cell): Point => ({ x: columnOf(to) - columnOf(from), y: rowOf(to) - rowOf(from) });

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The effects of a wave: shards, rings, rays and its points. */
export class Effects {
  readonly #words: HTMLElement;
  readonly #size: Size;
  #flashes: Flash[] = [];

  constructor(words: HTMLElement, size: Size) {
    this.#size = size;
    this.#words = words;
  }

  add({ emptied, bursts, points, multiplier }: WaveEvent, before: readonly Piece[], start: number): void {
    if (prefersStillness()) return;
    const flash = (cell: Cell, colouredAs: Cell, paint: Paint): void => {
      this.#flashes.push({ ...pointOf(cell), start, colour: colourOf(before[colouredAs].jewel), paint });
    };
    const count = Math.min(7, Math.ceil(MOST_SHARDS / emptied.length));
    for (const cell of emptied) flash(cell, cell, shards(count, cell));
    for (const { shape, cell, reaches } of bursts.slice(0, MOST_BURSTS)) {
      const ends = reaches.map((to) => offset(cell, to));
      if (shape === 'prism') flash(cell, reaches[0] ?? cell, rays(ends, 0.2));
      else flash(cell, cell, PAINTS[shape]);
    }
    const x = Math.min(this.#size.width - 2, Math.max(1, mean(emptied.map(columnOf))));
    floatText(this.#words, { x, y: mean(emptied.map(rowOf)) }, t.floatingPoints({ points, multiplier }));
  }

  /** Paints with cells `size` pixels wide, and says whether any effect is still running. */
  paint(pen: Pen, size: number, now: number): boolean {
    this.#flashes = this.#flashes.filter(({ start }) => now < start + FLASH_TIME);
    pen.save();
    for (const { x, y, start, colour, paint } of this.#flashes) {
      if (now < start) continue;
      const part = (now - start) / FLASH_TIME;
      pen.setTransform(size, 0, 0, size, (x + 0.5) * size, (y + 0.5) * size);
      pen.globalAlpha = Math.min(1, 2.5 * (1 - part));
      pen.fillStyle = pen.strokeStyle = colour;
      pen.beginPath();
      paint(pen, part);
    }
    pen.restore();
    return this.#flashes.length > 0;
  }
}

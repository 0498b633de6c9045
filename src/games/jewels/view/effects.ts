import { addElement } from '../../../board/dom';
import { addLayer } from '../../../board/frame';
import { animateAway, EASE_OUT, floatText, prefersStillness, translation } from '../../../board/motion';
import { formatCount } from '../../../core/wording';
import { type Board, type Cell, colourOf, columnOf, pointOf, rowOf, SIDE } from '../board';
import type { Burst } from '../bursts';
import type { WaveEvent } from '../state';

// Enough to read as a shower, and few enough that clearing the whole board drops no frames.
const MOST_SPARKS = 12;
const MOST_BURSTS = 6;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The light that a wave gives off: sparks, rings, beams and its points. */
export class Effects {
  readonly #light: HTMLElement;
  readonly #words: HTMLElement;

  constructor(field: HTMLElement) {
    this.#light = addLayer(field, 'jewels-light');
    this.#words = addLayer(field, 'jewels-words');
  }

  show({ emptied, bursts, points, multiplier }: WaveEvent, before: Board, delay: number): void {
    if (prefersStillness()) return;
    for (const cell of emptied.slice(0, MOST_SPARKS)) this.#sparkle(cell, colourOf(before[cell]), delay);
    for (const burst of bursts.slice(0, MOST_BURSTS)) this.#burst(burst, before, delay);
    const x = Math.min(SIDE - 2, Math.max(1, mean(emptied.map(columnOf))));
    const text = multiplier > 1 ? `${formatCount(points)} × ${multiplier}` : `+${formatCount(points)}`;
    floatText(this.#words, { x, y: mean(emptied.map(rowOf)) }, text);
  }

  /** Shows a shape on a cell, growing from one transform to another as it fades. */
  #flash(shape: string, cell: Cell, colour: string, [from, to]: readonly [string, string], delay: number): void {
    const element = addElement(this.#light, 'div', `tile jewels-flash jewels-${shape}`);
    const at = translation(pointOf(cell));
    element.style.color = colour;
    const frames = [
      { transform: `${at} ${from}`, opacity: 1 },
      { opacity: 1, offset: 0.75 },
      { transform: `${at} ${to}`, opacity: 0 },
    ];
    animateAway(element, frames, { duration: 460, delay, easing: EASE_OUT, fill: 'none' });
  }

  #sparkle(cell: Cell, colour: string, delay: number): void {
    const turn = cell * 47;
    this.#flash('sparks', cell, colour, [`rotate(${turn}deg) scale(0.5)`, `rotate(${turn + 30}deg) scale(1.7)`], delay);
  }

  #ring(cell: Cell, colour: string, cells: number, delay: number): void {
    this.#flash('ring', cell, colour, ['scale(0.2)', `scale(${cells / 3})`], delay);
  }

  #beams(cell: Cell, colour: string, angles: readonly number[], width: number, delay: number): void {
    for (const angle of angles) {
      const stretch = (length: number): string => `rotate(${angle}deg) scale(${length}, ${width})`;
      this.#flash('beam', cell, colour, [stretch(1), stretch(3 * SIDE)], delay);
    }
  }

  #ray(from: Cell, to: Cell, colour: string, delay: number): void {
    const [x, y] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    const stretch = (length: number): string =>
      `rotate(${Math.atan2(y, x)}rad) translateX(${length * 50}%) scale(${length}, 0.25)`;
    this.#flash('beam', from, colour, [stretch(0.1), stretch(Math.hypot(x, y))], delay);
  }

  #burst({ shape, cell, reaches }: Burst, before: Board, delay: number): void {
    const colour = colourOf(before[cell]);
    switch (shape) {
      case 'blast':
        return this.#ring(cell, colour, 3.6, delay);
      case 'bigBlast':
        return this.#ring(cell, colour, 6, delay);
      case 'everything':
        return this.#ring(cell, colour, 2 * SIDE, delay);
      case 'cross':
        return this.#beams(cell, colour, [0, 90], 1, delay);
      case 'wideCross':
        return this.#beams(cell, colour, [0, 90], 3.5, delay);
      case 'star':
        return this.#beams(cell, colour, [0, 45, 90, 135], 1, delay);
      case 'prism':
        for (const target of reaches.slice(0, MOST_SPARKS)) this.#ray(cell, target, colourOf(before[target]), delay);
    }
  }
}

import { addElement } from '../../../board/dom';
import { whenShown } from '../../../board/frame-loop';
import type { Stage } from '../../../board/stage';
import { Tiles, translation } from '../../../board/tiles';
import type { Point } from '../../../core/cell';
import { HOP_MS } from './marbles';

/** In cells, from one taken marble to the next. */
const SPACING = 0.33;
const TO_RIM_MS = 340;
const PAST_A_PLACE_MS = 16;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Places all round the groove, from the middle of its lowest side. */
function placesAlong(groove: SVGPathElement, least: number): Point[] {
  const length = groove.getTotalLength();
  const count = Math.max(least, Math.floor(length / SPACING));
  const places = Array.from({ length: count }, (_, index) => {
    const { x, y } = groove.getPointAtLength((length * index) / count);
    return { x: x - 0.5, y: y - 0.5 };
  });
  const foot = { x: places.reduce((sum, { x }) => sum + x, 0) / count, y: Math.max(...places.map(({ y }) => y)) };
  const first = nearest(places, foot);
  return [...places.slice(first), ...places.slice(0, first)];
}

function nearest(places: readonly Point[], to: Point): number {
  const distances = places.map((place) => distance(place, to));
  return distances.indexOf(Math.min(...distances));
}

/** The groove round the board, where taken marbles roll and gather at the bottom, to left and right in turn. */
export class Rim {
  readonly #stage: Stage;
  readonly #tiles: Tiles<number>;
  #places: readonly Point[] = [];
  #count = 0;

  /** `most` is how many marbles there are in all. */
  constructor(stage: Stage, field: HTMLElement, groove: SVGPathElement, most: number) {
    this.#stage = stage;
    this.#tiles = new Tiles(stage, field, 'pegs-rim');
    // Measuring the groove needs a layout.
    whenShown(() => {
      if (stage.signal.aborted) return;
      this.#places = placesAlong(groove, most);
      this.show(this.#count);
    });
  }

  /** `from` is where the latest was taken, if it was taken just now. */
  show(count: number, from?: Point): void {
    this.#count = count;
    if (this.#places.length === 0) return;
    for (const rank of this.#tiles.keys()) if (rank >= count) this.#tiles.release(rank)?.remove();
    for (let rank = this.#tiles.keys().length; rank < count; rank++) {
      const slot = rank % 2 ? (rank + 1) / 2 : -rank / 2;
      const { element } = this.#tiles.add(rank, this.#placeAt(slot));
      addElement(element, 'div', 'pegs-marble');
      if (from && rank === count - 1) this.#roll(element, from, slot);
    }
  }

  #placeAt(slot: number): Point {
    return this.#places[(slot + this.#places.length) % this.#places.length];
  }

  /** Straight to the groove, shrinking so that it cannot be taken for a marble in play, and then down along it. */
  #roll(element: HTMLElement, from: Point, slot: number): void {
    const { length } = this.#places;
    const ahead = (nearest(this.#places, from) - slot + length) % length;
    const away = ahead > length / 2 ? ahead - length : ahead;
    const steps = Math.abs(away);
    const duration = TO_RIM_MS + PAST_A_PLACE_MS * steps;
    const along = Array.from({ length: steps + 1 }, (_, step) => ({
      transform: translation(this.#placeAt(slot + away - Math.sign(away) * step)),
      offset: (TO_RIM_MS + PAST_A_PLACE_MS * step) / duration,
    }));
    const timing = { delay: HOP_MS / 2, fill: 'backwards' } as const;
    this.#stage.animate(element, [{ transform: translation(from) }, ...along], { ...timing, duration });
    this.#stage.animate(element.children[0], [{ scale: 1, offset: 0 }], {
      ...timing,
      duration: 160,
      easing: 'ease-out',
    });
  }
}

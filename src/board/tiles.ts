import { type Point, sameCell } from '../core/cell';
import { addLayer } from './box';
import { addElement } from './dom';
import { EASE_OUT, SPRING } from './easing';
import type { Stage } from './stage';

export interface Tile {
  readonly element: HTMLElement;
  at: Point;
  travel: Animation | undefined;
}

export const GLIDE: KeyframeAnimationOptions = { duration: 130, easing: EASE_OUT };

const DEAL: KeyframeAnimationOptions = { duration: 220, easing: SPRING, fill: 'backwards' };
const DEAL_SPREAD = 200;

/** The transform that puts a `.tile` on a cell, or between cells. */
export const translation = ({ x, y }: Point): string => `translate(${x * 100}%, ${y * 100}%)`;

/** The moving pieces: one reused element for each key, a cell in size, placed by transform. */
export class Tiles<Key> {
  readonly layer: HTMLElement;
  readonly #stage: Stage;
  readonly #tiles = new Map<Key, Tile>();

  constructor(stage: Stage, field: HTMLElement, className = '') {
    this.#stage = stage;
    this.layer = addLayer(field, className);
  }

  get(key: Key): Tile | undefined {
    return this.#tiles.get(key);
  }

  keys(): Key[] {
    return [...this.#tiles.keys()];
  }

  /** Adds a tile. Its element is the caller's to fill; scale a child of it, since its own transform places it. */
  add(key: Key, at: Point): Tile {
    const element = addElement(this.layer, 'div', 'tile');
    element.style.transform = translation(at);
    const tile: Tile = { element, at, travel: undefined };
    this.#tiles.set(key, tile);
    return tile;
  }

  /** Has every tile's child drop into place, from the top left corner on. */
  deal(): void {
    const farthest = Math.max(1, ...[...this.#tiles.values()].map(({ at }) => at.x + at.y));
    for (const { element, at } of this.#tiles.values()) {
      const timing = { ...DEAL, delay: (DEAL_SPREAD * (at.x + at.y)) / farthest };
      this.#stage.animate(element.children[0], [{ scale: 0, offset: 0 }], timing);
    }
  }

  /** Puts a tile on a point: at once, or with a motion from wherever it is seen now. */
  move(key: Key, to: Point, motion?: KeyframeAnimationOptions): void {
    const tile = this.#tiles.get(key);
    if (!tile || sameCell(tile.at, to)) return;
    // Finding where a moving tile is forces a restyle, so it is done only for an animation.
    const from = motion && seenAt(tile);
    tile.travel?.cancel();
    tile.at = to;
    tile.element.style.transform = translation(to);
    const frames = [{ transform: from }, { transform: translation(to) }];
    tile.travel = motion && this.#stage.animate(tile.element, frames, { fill: 'backwards', ...motion });
  }

  /** Gives a tile a new key, for boards that key their tiles by cell. */
  rekey(from: Key, to: Key): void {
    const tile = this.#tiles.get(from);
    this.#tiles.delete(from);
    if (tile) this.#tiles.set(to, tile);
  }

  /** Forgets a tile and hands over its element, to be removed or animated away. */
  release(key: Key): HTMLElement | undefined {
    const element = this.#tiles.get(key)?.element;
    this.#tiles.delete(key);
    return element;
  }
}

const seenAt = ({ element, at, travel }: Tile): string =>
  travel?.playState === 'running' ? getComputedStyle(element).transform : translation(at);

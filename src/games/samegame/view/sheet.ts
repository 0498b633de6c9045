import type { Size } from '../../../core/cell';
import { Sprites } from './sprites';

/**
 * An unseen picture of every tile, where it stood at the last jump. A tile keeps its slot as it moves and is drawn
 * again only when its look changes, so a frame copies a few strips for each column, and not hundreds of tiles.
 */
export class Sheet {
  readonly canvas = document.createElement('canvas');
  readonly sprites: Sprites;
  readonly #context = this.canvas.getContext('2d');
  readonly #drawn: (HTMLCanvasElement | undefined)[] = [];

  /** `size` is a tile's, in whole pixels. */
  constructor(
    readonly board: Size,
    readonly size: number,
  ) {
    this.sprites = new Sprites(size);
    this.canvas.width = board.width * size;
    this.canvas.height = board.height * size;
  }

  put(slot: number, shape: number, joins: number, lit: boolean): void {
    const sprite = this.sprites.get(shape, joins, lit);
    if (this.#drawn[slot] === sprite) return;
    const [x, y] = [(slot % this.board.width) * this.size, Math.floor(slot / this.board.width) * this.size];
    if (this.#drawn[slot]) this.#context?.clearRect(x, y, this.size, this.size);
    this.#context?.drawImage(sprite, x, y);
    this.#drawn[slot] = sprite;
  }
}

import type { Size } from '../core/cell';
import { addElement } from './dom';
import type { Stage } from './stage';

/** Finer than this costs a phone frames and memory, and cannot be seen. */
const MOST_PIXEL_RATIO = 2;
const MOST_STRETCH = 1.6;

const pixelRatio = (): number => Math.min(MOST_PIXEL_RATIO, devicePixelRatio);

export type Pen = CanvasRenderingContext2D;

/** What a canvas shows of its board, in CSS pixels. */
export interface Viewport extends Size {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly isPinching?: boolean;
}

/** A rectangle in cell units. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A canvas that is not on the page, to be copied from. */
export function newPicture({ width, height }: Size): Pen {
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  return picture.getContext('2d') as Pen;
}

/** A canvas that the stage sizes and repaints. Its painter works in pixels from the board's top left corner. */
export class Canvas {
  /** A cell's side, in the canvas's pixels. */
  cell = 0;
  readonly pen: Pen;
  /** If set, only this area is repainted, which halves the cost of most frames. The rest must not have changed. */
  changing: Area | undefined;
  readonly #stage: Stage;
  readonly #paintPieces: (time: number) => void;
  readonly #cache = new Map<string | number, unknown>();
  #corner = { x: 0, y: 0 };
  #isStale = true;

  constructor(stage: Stage, layer: HTMLElement, paintPieces: (time: number) => void) {
    this.#stage = stage;
    this.#paintPieces = paintPieces;
    this.pen = addElement(layer, 'canvas').getContext('2d') as Pen;
    stage.onFrame((time) => this.#paint(time));
    stage.onStale(() => {
      this.#cache.clear();
      this.#isStale = true;
    });
  }

  /** Shows a whole board of that size, as large as the layer that holds the canvas. */
  fit(board: Size): void {
    this.#stage.onResize(this.pen.canvas.parentElement as HTMLElement, ({ width }) => {
      const cell = width / board.width;
      const viewport = { cell, left: 0, top: 0, width, height: cell * board.height };
      this.#resize(viewport, Math.round(width * pixelRatio()) / board.width);
    });
  }

  /** Shows part of a board. A cell is then a whole number of pixels, which leaves no seam between joined pieces. */
  setViewport(viewport: Viewport): void {
    const sharp = Math.ceil(viewport.cell * pixelRatio());
    // Drawing every sprite again is too slow for each frame of a pinch, so the picture stretches until it ends.
    const stretches = viewport.isPinching && Math.max(sharp / this.cell, this.cell / sharp) < MOST_STRETCH;
    this.#resize(viewport, stretches ? this.cell : sharp);
  }

  /** Keeps what is slow to draw until the cells change size, the player's choices change, or canvases are lost. */
  cached<Value>(key: string | number, make: () => Value): Value {
    if (!this.#cache.has(key)) this.#cache.set(key, make());
    return this.#cache.get(key) as Value;
  }

  /** A picture of one cell, drawn once, so that a frame only copies pixels. */
  sprite(key: string | number, draw: (pen: Pen, side: number) => void): HTMLCanvasElement {
    return this.cached(key, () => {
      const side = Math.round(this.cell);
      const pen = newPicture({ width: side, height: side });
      draw(pen, side);
      return pen.canvas;
    });
  }

  /** Paints at once, since a change of size has emptied the canvas. */
  #resize({ cell, left, top, width, height }: Viewport, side: number): void {
    if (side < 1) return;
    if (side !== this.cell) this.#cache.clear();
    this.cell = side;
    const pixels = (length: number): number => Math.round((length / cell) * side);
    const { canvas } = this.pen;
    if (canvas.width !== pixels(width)) canvas.width = pixels(width);
    if (canvas.height !== pixels(height)) canvas.height = pixels(height);
    this.#corner = { x: pixels(left), y: pixels(top) };
    this.#isStale = true;
    this.#paint(this.#stage.drawnTime);
  }

  #paint(time: number): void {
    const { pen, cell } = this;
    if (cell === 0) return;
    pen.save();
    pen.translate(-this.#corner.x, -this.#corner.y);
    if (this.changing && !this.#isStale) this.#clip(this.changing);
    this.#isStale = false;
    pen.clearRect(this.#corner.x, this.#corner.y, pen.canvas.width, pen.canvas.height);
    this.#paintPieces(time);
    pen.restore();
  }

  /** On whole pixels, since a soft edge would leave a seam. */
  #clip({ left, top, right, bottom }: Area): void {
    const { pen, cell } = this;
    const x = Math.floor(left * cell);
    const y = Math.floor(top * cell);
    pen.beginPath();
    pen.rect(x, y, Math.ceil(right * cell) - x, Math.ceil(bottom * cell) - y);
    pen.clip();
  }
}

import { BLAST, CROSS, type Jewel, KINDS, kindOf, PRISM, powerOf } from '../rules/board';
import sheetUrl from './art/jewels.svg';

/** The sheet is a row of squares: the kinds, the prism, then what stands behind a blast and behind a cross. */
const SQUARES = 10;
const BACKING: Readonly<Record<number, number | undefined>> = { [BLAST]: KINDS + 1, [CROSS]: KINDS + 2 };
const PLAIN_SIZE = 0.92;
const BACKED_SIZE = 0.74;

/** Each jewel drawn once at the size of a cell, so that a frame only copies pixels. */
export class Sprites {
  readonly #sheet = new Image();
  readonly #drawn = new Map<Jewel, HTMLCanvasElement>();

  constructor(onReady: () => void) {
    this.#sheet.onload = onReady;
    this.#sheet.src = sheetUrl;
  }

  /** Undefined until the sheet has loaded. */
  of(jewel: Jewel, size: number): HTMLCanvasElement | undefined {
    if (this.#drawn.get(jewel)?.width !== size && this.#sheet.naturalWidth > 0)
      this.#drawn.set(jewel, this.#draw(jewel, size));
    return this.#drawn.get(jewel);
  }

  #draw(jewel: Jewel, size: number): HTMLCanvasElement {
    const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const backing = BACKING[powerOf(jewel)];
    if (backing !== undefined) this.#stamp(sprite, backing, 1);
    this.#stamp(sprite, kindOf(jewel), jewel === PRISM ? 1 : backing === undefined ? PLAIN_SIZE : BACKED_SIZE);
    return sprite;
  }

  /** Draws the whole sheet through a clip, since engines disagree on source rectangles within an SVG. */
  #stamp(sprite: HTMLCanvasElement, square: number, part: number): void {
    const pen = sprite.getContext('2d');
    if (!pen) return;
    const side = sprite.width * part;
    const margin = (sprite.width - side) / 2;
    pen.save();
    pen.beginPath();
    pen.rect(margin, margin, side, side);
    pen.clip();
    pen.drawImage(this.#sheet, margin - square * side, margin, side * SQUARES, side);
    pen.restore();
  }
}

import { CENTRE, ENGLISH, imagesOf } from './english';
import { isHeavyEnough, weightOf } from './english-pagodas';

/** Turns a key into its opposite's, with pegs and holes swapped, or leaves it be. */
export type Swap = 0 | -1;

const OUTER_HOLES = ENGLISH.opposite([CENTRE]);

/** The pegs that one value of one byte of a key stands for. */
const holesIn = (index: number): number[] =>
  OUTER_HOLES.filter((_, bit) => bit >> 3 === index >> 8 && (index >> (bit & 7)) & 1);

const total = (table: Int32Array, a: number, b: number, c: number, d: number): number =>
  (table[a] + table[b] + table[c] + table[d]) | 0;

/** With no branch, which the processor could only guess. */
const lesser = (a: number, b: number): number => a ^ ((a ^ b) & -Number(b < a));

/** Finds English positions' children as folded keys, by making each jump in all eight images of the parent at once. */
export class Breeder {
  readonly #bytes = Array.from({ length: 4 * 256 }, (_, index) => holesIn(index));
  readonly #byteImages = Int32Array.from(this.#bytes.flatMap(imagesOf));
  readonly #bytePegs = Int32Array.from(this.#bytes, (holes) => holes.length);
  readonly #byteWeights = Int32Array.from(this.#bytes, weightOf);
  readonly #lineImages = Int32Array.from(ENGLISH.lines.flatMap(({ from, over, to }) => imagesOf([from, over, to])));
  readonly #lineWeights = Int32Array.from(
    ENGLISH.lines,
    ({ from, over, to }) => weightOf([to]) - weightOf([from, over]),
  );
  readonly #centreWeight = weightOf([CENTRE]);
  readonly #images = new Int32Array(8);

  /** Writes the children that no pagoda function condemns into `children` from `start` on, and returns where they end. */
  breed(key: number, pegs: number, swap: Swap, children: Int32Array, start: number): number {
    const images = this.#images;
    const byteImages = this.#byteImages;
    const lineImages = this.#lineImages;
    const lineWeights = this.#lineWeights;
    const a = key & 255;
    const b = 256 + ((key >>> 8) & 255);
    const c = 512 + ((key >>> 16) & 255);
    const d = 768 + (key >>> 24);
    const centre = pegs - total(this.#bytePegs, a, b, c, d);
    const weight = (total(this.#byteWeights, a, b, c, d) + (-centre & this.#centreWeight)) | 0;
    for (let image = 0; image < 8; image++)
      images[image] = swap ^ total(byteImages, 8 * a + image, 8 * b + image, 8 * c + image, 8 * d + image);
    const firstHoles = (key & 0xffff) | (centre << CENTRE) | ((key >>> CENTRE) << (CENTRE + 1));
    const legal = ENGLISH.legal(firstHoles, key >>> 31, 0, children, start);
    let end = start;
    for (let index = start; index < legal; index++) {
      const line = children[index];
      const at = 8 * line;
      children[end] = lesser(
        lesser(
          lesser(images[0] ^ lineImages[at], images[1] ^ lineImages[at + 1]),
          lesser(images[2] ^ lineImages[at + 2], images[3] ^ lineImages[at + 3]),
        ),
        lesser(
          lesser(images[4] ^ lineImages[at + 4], images[5] ^ lineImages[at + 5]),
          lesser(images[6] ^ lineImages[at + 6], images[7] ^ lineImages[at + 7]),
        ),
      );
      end += Number(isHeavyEnough((weight + lineWeights[line]) | 0));
    }
    return end;
  }
}

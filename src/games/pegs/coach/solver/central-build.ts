import { type Search, within } from '../../../../core/contract/coach';
import { CENTRE, ENGLISH, foldedKey, HOLES, imagesOf, isHeavyEnough, weightOf } from './english';

/** An XOR mask: -1 swaps a key's pegs and holes, and 0 leaves it alone. */
type Mask = 0 | -1;

const OUTER_HOLES = ENGLISH.opposite([CENTRE]);

/** The pegs that one value of one byte of a key stands for. */
const holesIn = (index: number): number[] =>
  OUTER_HOLES.filter((_, bit) => bit >> 3 === index >> 8 && (index >> (bit & 7)) & 1);

const total = (table: Int32Array, a: number, b: number, c: number, d: number): number =>
  (table[a] + table[b] + table[c] + table[d]) | 0;

/** Branch-free, since a branch here would be mispredicted half the time. */
const lesser = (a: number, b: number): number => a ^ ((a ^ b) & -Number(b < a));

/** Finds English positions' children as folded keys, by making each jump in all eight images of the parent at once. */
export class ChildGenerator {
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

  /** Writes the children that no pagoda function rules out into `children` from `start` on, and returns where they end. */
  writeChildren(key: number, pegs: number, mask: Mask, children: Int32Array, start: number): number {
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
      images[image] = mask ^ total(byteImages, 8 * a + image, 8 * b + image, 8 * c + image, 8 * d + image);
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

const BATCH_SIZE = 2048;
/** Jumps from the start to 17 pegs. Every later position is the opposite of an earlier one. */
export const HALF_WAY = 15;
/** Slots for the positions reached after each number of jumps, as powers of two. */
const SLOT_BITS = [4, 4, 4, 5, 7, 9, 11, 13, 15, 16, 18, 19, 20, 21, 22, 22];
const WINNER_SLOT_BITS = 19;

/** A set of keys, none of which is 0. */
class KeySet {
  readonly slots: Int32Array;
  readonly #shift: number;
  /** Written only so that the reads in `#prefetch` are not optimised away. */
  touched = 0;

  constructor(bits: number) {
    this.slots = new Int32Array(1 << bits);
    this.#shift = 32 - bits;
  }

  /** Adds the keys, or only those that are also in `filter`. */
  addAll(keys: Int32Array, filter?: KeySet): void {
    (filter ?? this).#prefetch(keys);
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      if (!filter || filter.slots[filter.#slotOf(key)] !== 0) this.slots[this.#slotOf(key)] = key;
    }
  }

  /** Reads where these keys belong, so that the waits for memory overlap instead of coming one by one. */
  #prefetch(keys: Int32Array): void {
    let seen = 0;
    for (let index = 0; index < keys.length; index++) seen ^= this.slots[this.#homeOf(keys[index])];
    this.touched = seen;
  }

  #homeOf(key: number): number {
    return Math.imul(key ^ (key >>> 15), 0x9e3779b1) >>> this.#shift;
  }

  #slotOf(key: number): number {
    const { slots } = this;
    let slot = this.#homeOf(key);
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

/** A key of 0 is an empty slot. This loop is apart from the generators, which engines optimise less. */
function childrenOf(
  generator: ChildGenerator,
  keys: Int32Array,
  pegs: number,
  mask: Mask,
  out: Int32Array,
): Int32Array {
  let end = 0;
  for (let index = 0; index < keys.length; index++)
    if (keys[index] !== 0) end = generator.writeChildren(keys[index], pegs, mask, out, end);
  return out.subarray(0, end);
}

/** For each number of jumps up to half way, the sorted keys of the central game's positions that can still be won. */
export function* findWinners(): Search<Int32Array[]> {
  const generator = new ChildGenerator();
  const buffer = new Int32Array(BATCH_SIZE * ENGLISH.lines.length);
  function* expand(keys: Int32Array, pegs: number, mask: Mask, into: KeySet, filter?: KeySet): Search<void> {
    for (let first = 0; first < keys.length; first += BATCH_SIZE) {
      into.addAll(childrenOf(generator, keys.subarray(first, first + BATCH_SIZE), pegs, mask, buffer), filter);
      yield first / keys.length;
    }
  }

  const reached = SLOT_BITS.map((bits) => new KeySet(bits));
  reached[0].addAll(Int32Array.of(foldedKey(ENGLISH.opposite([CENTRE]))));
  for (let jumps = 0; jumps < HALF_WAY; jumps++) {
    const done = 0.6 / (1 << (HALF_WAY - jumps));
    yield* within(done, 2 * done, expand(reached[jumps].slots, HOLES - 1 - jumps, 0, reached[jumps + 1]));
  }

  // Swapping pegs and holes runs a game backwards. So the opposite of any position reached can be won, and a
  // position's parents are the opposites of its opposite's children.
  const winners: Int32Array[] = [];
  for (let jumps = HALF_WAY; jumps >= 0; jumps--) {
    const opposites = winners.at(0)?.map((key) => ~key) ?? reached[HALF_WAY].slots;
    const parents = new KeySet(Math.min(WINNER_SLOT_BITS, SLOT_BITS[jumps]));
    const done = 1 - (0.15 * jumps) / HALF_WAY;
    yield* within(jumps === HALF_WAY ? 0.6 : done, done, expand(opposites, jumps + 2, -1, parents, reached[jumps]));
    winners.unshift(parents.slots.filter((key) => key !== 0).sort());
  }
  return winners;
}

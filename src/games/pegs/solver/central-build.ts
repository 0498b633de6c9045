import { type Search, within } from '../../../core/coach';
import { CENTRE, ENGLISH, foldedKey, HOLES, imagesOf } from './english';

const STRIDE = 4096;
/** Jumps from the start to 17 pegs. Every later position is the opposite of an earlier one. */
export const HALF_WAY = 15;
/** Slots for the positions reached after each number of jumps, as powers of two. */
const ROOM = [4, 4, 4, 5, 7, 9, 11, 13, 15, 16, 18, 19, 20, 21, 22, 22];
const WINNERS_ROOM = 19;

/**
 * A pagoda function: no jump raises the sum of these over the pegs, so a position that is worth less than the centre
 * can never end there.
 */
// biome-ignore format: drawn as the board
const WORTH = [
          -1, 0, -1,
           1, 1,  1,
  -1, 1,   0, 1,  0,   1, -1,
   0, 1,   1, 2,  1,   1,  0,
  -1, 1,   0, 1,  0,   1, -1,
           1, 1,  1,
          -1, 0, -1,
];

/** A set of keys, none of which is 0. */
class KeySet {
  readonly slots: Int32Array;

  constructor(bits: number) {
    this.slots = new Int32Array(1 << bits);
  }

  has(key: number): boolean {
    return this.slots[this.#slotOf(key)] !== 0;
  }

  add(key: number): void {
    this.slots[this.#slotOf(key)] = key;
  }

  #slotOf(key: number): number {
    const { slots } = this;
    const last = slots.length - 1;
    let slot = Math.imul(key ^ (key >>> 15), 0x9e3779b1) >>> Math.clz32(last);
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & last;
    return slot;
  }
}

const holesIn = (byte: number, value: number): number[] =>
  ENGLISH.opposite([CENTRE]).filter((_, bit) => bit >> 3 === byte && (value >> (bit & 7)) & 1);

const worthOf = (holes: readonly number[]): number => holes.reduce((sum, hole) => sum + WORTH[hole], 0);

/** Finds a position's children as folded keys, by flipping each jump in all eight images of the parent at once. */
class Breeder {
  readonly children = new Int32Array(ENGLISH.lines.length);
  readonly #bytes = Array.from({ length: 1024 }, (_, index) => holesIn(index >> 8, index & 255));
  readonly #byteImages = Int32Array.from(this.#bytes.flatMap(imagesOf));
  readonly #bytePegs = Int32Array.from(this.#bytes, (holes) => holes.length);
  readonly #byteWorth = Int32Array.from(this.#bytes, worthOf);
  readonly #lineImages = Int32Array.from(ENGLISH.lines.flatMap(({ from, over, to }) => imagesOf([from, over, to])));
  readonly #lineLoss = Int32Array.from(ENGLISH.lines, ({ from, over, to }) => worthOf([from, over]) - WORTH[to]);
  readonly #images = new Int32Array(8);

  /**
   * Fills `children`, leaving out those that the pagoda function condemns, and returns how many there are. A `swap` of
   * −1 gives their opposites instead.
   */
  breed(key: number, pegs: number, swap: 0 | -1): number {
    const { children } = this;
    const images = this.#images;
    const byteImages = this.#byteImages;
    const lineImages = this.#lineImages;
    let centre = pegs;
    let spare = -WORTH[CENTRE];
    for (let byte = 0; byte < 4; byte++) {
      const at = 256 * byte + ((key >>> (8 * byte)) & 255);
      centre -= this.#bytePegs[at];
      spare += this.#byteWorth[at];
      for (let image = 0; image < 8; image++)
        images[image] = (byte ? images[image] : swap) ^ byteImages[8 * at + image];
    }
    spare += centre * WORTH[CENTRE];
    const low = (key & 0xffff) | (centre << CENTRE) | ((key >>> CENTRE) << (CENTRE + 1));
    const legal = ENGLISH.legal(low, key >>> 31, 0, children, 0);
    let count = 0;
    for (let index = 0; index < legal; index++) {
      const line = children[index];
      if (this.#lineLoss[line] > spare) continue;
      let least = images[0] ^ lineImages[8 * line];
      for (let image = 1; image < 8; image++) {
        const other = images[image] ^ lineImages[8 * line + image];
        // The smaller of the two, without a branch that the processor would guess wrong.
        least ^= (least ^ other) & -Number(other < least);
      }
      children[count++] = least;
    }
    return count;
  }
}

function* each(keys: Int32Array, visit: (key: number) => void): Search<void> {
  const visitFrom = (first: number): void => {
    const end = Math.min(first + STRIDE, keys.length);
    for (let index = first; index < end; index++) if (keys[index] !== 0) visit(keys[index]);
  };
  for (let first = 0; first < keys.length; first += STRIDE) {
    visitFrom(first);
    yield first / keys.length;
  }
}

/** The positions after each number of jumps, up to half way. */
function* reach(breeder: Breeder): Search<KeySet[]> {
  const ranks = ROOM.map((bits) => new KeySet(bits));
  ranks[0].add(foldedKey(ENGLISH.opposite([CENTRE])));
  for (let jumps = 0; jumps < HALF_WAY; jumps++) {
    const next = ranks[jumps + 1];
    const addChildren = (key: number): void => {
      const count = breeder.breed(key, HOLES - 1 - jumps, 0);
      for (let index = 0; index < count; index++) next.add(breeder.children[index]);
    };
    yield* within(0.5 ** (HALF_WAY - jumps), 0.5 ** (HALF_WAY - jumps - 1), each(ranks[jumps].slots, addChildren));
  }
  return ranks;
}

/**
 * Swapping pegs and holes runs a game backwards, so the opposite of a position reached can be won. Given positions
 * that can be won, as their opposites, this finds their parents among those reached.
 */
function* parentsIn(reached: KeySet, breeder: Breeder, opposites: Int32Array, pegs: number): Search<Int32Array> {
  const found = new KeySet(Math.min(WINNERS_ROOM, 31 - Math.clz32(reached.slots.length)));
  yield* each(opposites, (key) => {
    const count = breeder.breed(key, pegs, -1);
    for (let index = 0; index < count; index++)
      if (reached.has(breeder.children[index])) found.add(breeder.children[index]);
  });
  return found.slots.filter((key) => key !== 0).sort();
}

/** For each number of jumps up to half way, the sorted keys of the central game's positions that can still be won. */
export function* findWinners(): Search<Int32Array[]> {
  const breeder = new Breeder();
  const ranks = yield* within(0, 0.55, reach(breeder));
  const winners = [yield* within(0.55, 0.9, parentsIn(ranks[HALF_WAY], breeder, ranks[HALF_WAY].slots, HALF_WAY + 2))];
  for (let jumps = HALF_WAY - 1; jumps >= 0; jumps--) {
    const opposites = winners[0].map((key) => ~key);
    const done = 1 - (0.1 * (jumps + 1)) / HALF_WAY;
    winners.unshift(yield* within(done, done, parentsIn(ranks[jumps], breeder, opposites, jumps + 2)));
  }
  return winners;
}

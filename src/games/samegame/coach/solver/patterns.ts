import { LONGEST_SIDE, MOST_SHAPES } from '../../rules/board';
import { BELOW, type Columns, countBits, FILLED, MASKS, SAVED, TOP, topBit } from './columns';
import risksText from './risks.txt?raw';

/** The number of unordered pairs of that many values, and one pair's place among them: left and right are alike. */
const pairs = (values: number): number => (values * (values + 1)) / 2;
const pairOf = (a: number, b: number): number => (a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a);

const NEIGHBOURS_AT = 0;
const REACHES_AT = NEIGHBOURS_AT + pairs(32) * 4 * 3;
const COUNTS_AT = REACHES_AT + pairs(7) * 16 * 4 * 3;
const LOADS_AT = COUNTS_AT + pairs(4) * 4 * 8;
const STEPS_AT = LOADS_AT + pairs(14);
export const PATTERNS = STEPS_AT + 9 * 9;

export const MOST_PATTERNS = 2 * LONGEST_SIDE + MOST_SHAPES + 2;

/** `risks.txt` has a character for each pattern: its risk in thirty-seconds of a tile, counted from `zero`. */
export const RISK_CODE = { zero: 'O'.charCodeAt(0), steps: 32 };

/** For each pattern, how many tiles it adds to those left at the end. `tests/games/samegame/train.ts` learns them. */
export const RISKS = Float32Array.from(
  risksText.replace(/\s/g, ''),
  (letter) => (letter.charCodeAt(0) - RISK_CODE.zero) / RISK_CODE.steps,
);

/** Whether the next column has a tile's shape: not at all (0), out of reach (1), within reach (2 to 5) or beside it. */
function reachClass(mask: number, reach: number, bit: number, floor: number): number {
  if (mask & bit) return 6;
  if ((reach & (2 * bit - floor)) === 0) return mask === 0 ? 0 : 1;
  return 2 + (reach & bit ? 1 : 0) + (reach & floor ? 2 : 0);
}

/** How near the next like tile is, one way along a column: `between` are the heights before the first saved tile. */
function nearness(own: number, between: number, next: number, nextButOne: number): number {
  const likes = own & between;
  if (likes === 0) return 0;
  if (likes & next) return 3;
  return likes & nextButOne ? 2 : 1;
}

/** None, one, a few or many. */
function depthClass(tiles: number): number {
  if (tiles < 2) return tiles;
  return tiles < 5 ? 2 : 3;
}

/**
 * Puts a column's pattern numbers in `found`, and returns how many. The saved shape is assumed to stay. There are two
 * for every other tile (like tiles within two rows, and those that it could still reach), one for every other shape
 * (its counts in the three columns), and two for the load, which is the number of unsaved tiles, beside the next one's.
 */
export function patternsOf(columns: Columns, left: number, middle: number, right: number, found: Int32Array): number {
  const { words, reachesAt, shapes } = columns;
  const saved = words[middle + MASKS + SAVED];
  const load = countBits(words[middle + FILLED] ^ saved);
  let count = 0;
  let under = load;
  for (let column = middle, y = topBit(words[middle + FILLED]); under > 0; column = words[column + BELOW], y--) {
    const shape = words[column + TOP];
    if (shape === SAVED) continue;
    under--;
    const own = words[middle + MASKS + shape];
    const inLeft = words[left + MASKS + shape];
    const inRight = words[right + MASKS + shape];
    const bit = 1 << y;
    const floor = bit >> under;
    const savedAbove = saved & -bit;
    const above = nearness(own, ((savedAbove & -savedAbove) - 1) & -(2 * bit), bit << 1, bit << 2);
    const below = nearness(own, bit - (1 << (topBit(saved & (bit - 1)) + 1)), bit >> 1, bit >> 2);
    const neighbours = pairOf(((inLeft << 2) >> y) & 31, ((inRight << 2) >> y) & 31);
    found[count++] =
      NEIGHBOURS_AT + (neighbours * 4 + (above === 3 ? 2 : 0) + (below === 3 ? 1 : 0)) * 3 + Math.min(under, 2);
    const sides = pairOf(
      reachClass(inLeft, words[left + reachesAt + shape], bit, floor),
      reachClass(inRight, words[right + reachesAt + shape], bit, floor),
    );
    const over = Math.min(2, (load - under) >> 1);
    found[count++] = REACHES_AT + ((sides * 16 + above * 4 + below) * 4 + depthClass(under)) * 3 + over;
  }
  for (let word = MASKS + SAVED + 1; word < MASKS + shapes; word++) {
    const own = Math.min(4, countBits(words[middle + word]));
    if (own === 0) continue;
    const sides = pairOf(Math.min(3, countBits(words[left + word])), Math.min(3, countBits(words[right + word])));
    found[count++] = COUNTS_AT + (sides * 4 + own - 1) * 8 + Math.min(7, load - 1);
  }
  const rightSaved = words[right + MASKS + SAVED];
  const rightLoad = countBits(words[right + FILLED] ^ rightSaved);
  if (right === 0) return count;
  found[count++] = LOADS_AT + pairOf(Math.min(13, load), Math.min(13, rightLoad));
  const step = (difference: number): number => 4 + Math.max(-4, Math.min(4, difference));
  found[count++] = STEPS_AT + step(load - rightLoad) * 9 + step(countBits(saved) - countBits(rightSaved));
  return count;
}

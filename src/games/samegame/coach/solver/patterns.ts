import { LONGEST_SIDE } from '../../rules/board';
import { SHAPES } from '../../shapes';
import { countBits, topBit } from './bits';
import { BELOW, type Columns, FILLED, MASKS, SAVED, TOP } from './columns';

/** The number of unordered pairs of that many values, and one pair's place among them: left and right are alike. */
const pairs = (values: number): number => (values * (values + 1)) / 2;
const pairOf = (a: number, b: number): number => (a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a);

const NEIGHBOURS_AT = 0;
const REACHES_AT = NEIGHBOURS_AT + pairs(32) * 4 * 3;
const COUNTS_AT = REACHES_AT + pairs(7) * 16 * 4 * 3;
const LOADS_AT = COUNTS_AT + pairs(4) * 4 * 8;
const STEPS_AT = LOADS_AT + pairs(14);
export const PATTERNS = STEPS_AT + 9 * 9;

export const MOST_PATTERNS = 2 * LONGEST_SIDE + SHAPES.length + 2;

/** How a tile stands to its like in the next column: none there, out of reach for good, or how they may meet. */
function reachClass(mask: number, reach: number, bit: number, floor: number): number {
  if (mask & bit) return 6;
  if ((reach & (2 * bit - floor)) === 0) return mask === 0 ? 0 : 1;
  return 2 + (reach & bit ? 1 : 0) + (reach & floor ? 2 : 0);
}

/** How near the next like tile is, one way along a column: `between` are the heights before the first saved tile. */
function nearness(own: number, between: number, next: number, nextButOne: number): number {
  const likes = own & between;
  return likes === 0 ? 0 : likes & next ? 3 : likes & nextButOne ? 2 : 1;
}

/**
 * Writes down the patterns that a column shows between its neighbours, and returns how many. The saved shape is taken
 * to stay. Every other tile has a neighbours (its like within two rows) and prospects (which of its like it could still
 * meet); every other shape has a supply in the three columns; and the column has a load and a step to the next.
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
    found[count++] =
      REACHES_AT + ((sides * 16 + above * 4 + below) * 4 + (under < 2 ? under : under < 5 ? 2 : 3)) * 3 + over;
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

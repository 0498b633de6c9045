import { countBits, countRuns } from './bits';
import { type Columns, GATHERED, MASKS, SAVED } from './columns';
import { MOST_PATTERNS, patternsOf } from './patterns';
import type { Taste } from './taste';

/** Worths are whole numbers of this part of a point. */
export const GRAIN = 1 / 256;

/** Says what a column is worth between its two neighbours, and remembers it: a beam asks the same again and again. */
export class Appraiser {
  /** Left, middle, right, worth. */
  readonly #memo: Int32Array;
  readonly #shift: number;
  readonly #found = new Int32Array(MOST_PATTERNS);

  constructor(
    readonly columns: Columns,
    readonly taste: Taste,
    readonly risks: Float32Array,
    width: number,
  ) {
    const bits = Math.min(17, 11 + Math.ceil(Math.log2(width) * 0.6));
    this.#memo = new Int32Array(4 << bits);
    this.#shift = 32 - bits;
  }

  worthAt(row: Int32Array, x: number): number {
    const memo = this.#memo;
    const left = row[x - 1];
    const middle = row[x];
    const right = row[x + 1];
    const hash = Math.imul(left, 0x85ebca6b) + Math.imul(middle, 0x9e3779b1) + Math.imul(right, 0xc2b2ae35);
    const slot = (hash >>> this.#shift) << 2;
    if (memo[slot] !== left || memo[slot + 1] !== middle || memo[slot + 2] !== right) {
      memo[slot] = left;
      memo[slot + 1] = middle;
      memo[slot + 2] = right;
      memo[slot + 3] = middle === 0 ? 0 : this.#appraise(left, middle, right) / GRAIN;
    }
    return memo[slot + 3];
  }

  #appraise(left: number, middle: number, right: number): number {
    const { taste, risks, columns } = this;
    const { words, reachesAt } = columns;
    const found = this.#found;
    let risk = 0;
    for (let at = patternsOf(columns, left, middle, right, found) - 1; at >= 0; at--) risk += risks[found[at]];
    const saved = words[middle + MASKS + SAVED];
    const gathered = words[middle + MASKS + GATHERED];
    return (
      taste.savedPiece * (countRuns(saved) - countRuns(saved & words[right + MASKS + SAVED])) +
      (saved === 0 ? taste.gap : 0) +
      taste.gatheredStacked * countBits(gathered & (gathered >> 1)) +
      taste.gatheredAbreast * countBits(gathered & words[right + MASKS + GATHERED]) +
      taste.gatheredLevel * countBits(words[middle + reachesAt + GATHERED] & words[right + reachesAt + GATHERED]) -
      taste.risk * risk
    );
  }
}

import { countBits, countRuns } from './bits';
import { type Columns, GATHERED, MASKS, SAVED } from './columns';
import { MOST_PATTERNS, patternsOf } from './patterns';
import type { Weights } from './weights';

/** Values are whole numbers of this part of a point. */
export const VALUE_UNIT = 1 / 256;

/** Says what a column is value between its two neighbours, and remembers it: a beam asks the same again and again. */
export class ColumnEvaluator {
  /** Left, middle, right, value. */
  readonly #memo: Int32Array;
  readonly #shift: number;
  readonly #found = new Int32Array(MOST_PATTERNS);

  constructor(
    readonly columns: Columns,
    readonly weights: Weights,
    readonly risks: Float32Array,
    width: number,
  ) {
    const bits = Math.min(17, 11 + Math.ceil(Math.log2(width) * 0.6));
    this.#memo = new Int32Array(4 << bits);
    this.#shift = 32 - bits;
  }

  valueAt(row: Int32Array, x: number): number {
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
      memo[slot + 3] = middle === 0 ? 0 : this.#evaluate(left, middle, right) / VALUE_UNIT;
    }
    return memo[slot + 3];
  }

  #evaluate(left: number, middle: number, right: number): number {
    const { weights, risks, columns } = this;
    const { words, reachesAt } = columns;
    const found = this.#found;
    let risk = 0;
    for (let at = patternsOf(columns, left, middle, right, found) - 1; at >= 0; at--) risk += risks[found[at]];
    const saved = words[middle + MASKS + SAVED];
    const gathered = words[middle + MASKS + GATHERED];
    return (
      weights.savedPiece * (countRuns(saved) - countRuns(saved & words[right + MASKS + SAVED])) +
      (saved === 0 ? weights.gap : 0) +
      weights.gatheredStacked * countBits(gathered & (gathered >> 1)) +
      weights.gatheredSideBySide * countBits(gathered & words[right + MASKS + GATHERED]) +
      weights.gatheredLevel * countBits(words[middle + reachesAt + GATHERED] & words[right + reachesAt + GATHERED]) -
      weights.risk * risk
    );
  }
}

import type { Random } from '../../../../core/random';
import { type Columns, countBits, countRuns, GATHERED, MASKS, SAVED } from './columns';
import { MOST_PATTERNS, patternsOf } from './patterns';

/** What the beam looks for in a position. Weights are in points. */
export const WEIGHTS = {
  /** Each tile that the patterns expect to be left. */
  risk: 55,
  /** How much more every column's value counts at the end than at the start. */
  lateFactor: 0.5,
  /** Each piece that the saved shape is in. */
  savedPiece: -27,
  /** Each column with none of the saved shape. */
  gap: -15,
  /** Each pair of the gathered shape: one on the other, side by side, or able to fall level. */
  gatheredStacked: 3,
  gatheredSideBySide: 1,
  gatheredLevel: 0.4,
  /** Each tile still to remove. */
  tile: 3,
  /** The share that counts of the gathered shape's points as one group, and of the groups that stand ready. */
  gatheredPoints: 0.04,
  readyPoints: 0.45,
  /** Each shape that is down to one tile. */
  singleTile: -230,
  /** Not a weight: how many columns past the leftmost group it looks for moves, until the endgame. */
  span: 4.2,
  /** Not a weight: with how many other tiles left the endgame begins, in which every move is tried. */
  endgame: 55,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** Each figure off by up to that share, so that another search goes another way. */
export function varied(share: number, random: Random): Weights {
  const weights = { ...WEIGHTS };
  for (const name of Object.keys(weights) as (keyof Weights)[])
    weights[name] *= 1 + share * (random.below(201) / 100 - 1);
  return weights;
}

/** Puts clearing first, even if that breaks up the saved shape. */
export const careful = (weights: Weights): Weights => ({ ...weights, risk: 1.8 * weights.risk, endgame: Infinity });

/** Values are whole numbers of this part of a point. */
export const VALUE_UNIT = 1 / 256;

/** Values a column between its two neighbours. Answers are cached, since a beam repeats its questions. */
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

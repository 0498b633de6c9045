import type { Random } from '../../../../core/random';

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
  /** Nor this: with how many other tiles left the endgame begins, in which every move is tried. */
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

/** Puts clearing first, and will spend the saved shape on it. */
export const careful = (weights: Weights): Weights => ({ ...weights, risk: 1.8 * weights.risk, endgame: Infinity });

import type { Answers, Hint } from '../../../core/contract/coach';
import { formatRun } from '../rules';
import { type Board, cellOf, GAP, isPlain, type Run, runOf } from '../rules/board';
import type { Plan } from './plans';

/** Moves from solved: exactly if proven, and otherwise at most. */
export type Distance = { readonly length: number; readonly proven: boolean };
/** Moves wasted: exactly if proven, and otherwise about. */
type Loss = { readonly loss: number; readonly proven: boolean };

/** Plain tiles show no number, so a run that has one cannot be named by its numbers. */
export type ShownRun = Run & { readonly hasPlain: boolean };

export interface FifteenAnswers extends Answers {
  readonly hint: Distance & { readonly run?: ShownRun };
  readonly assess: Distance;
  readonly par: Distance;
  readonly summary: Distance & { readonly made: number; readonly isFinished: boolean };
  readonly mistake: Loss & { readonly run: ShownRun };
  readonly judge: Loss & { readonly why: 'illegal' | 'good' | 'costly' };
}

export const distanceOf = ({ path, proven }: Plan): Distance => ({ length: path.length, proven });

export const shownRun = (board: Board, run: Run): ShownRun => ({
  ...run,
  hasPlain: run.tiles.some((tile) => isPlain(board, tile)),
});

/** A plan's first run, marked from the tile to push to the gap. */
export function hintFor(board: Board, plan: Plan): Hint<FifteenAnswers['hint']> {
  const [direction] = plan.path;
  const turn = plan.path.findIndex((other) => other !== direction);
  const run = direction && runOf(board, direction, turn < 0 ? plan.path.length : turn);
  const cells = run ? [run.tiles[run.tiles.length - 1], GAP].map((tile) => cellOf(board, tile)) : [];
  return {
    moves: run ? [formatRun(run)] : [],
    cells,
    reason: { ...distanceOf(plan), run: run && shownRun(board, run) },
  };
}

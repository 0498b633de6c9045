import { plainContext } from '../../../src/cli/plain-context';
import { finish } from '../../../src/core/contract/coach';
import type { Random } from '../../../src/core/random';
import type { Plan } from '../../../src/games/fifteen/coach/solver/plans';
import { bestBound, findPlan } from '../../../src/games/fifteen/coach/solver/search';
import type { Board } from '../../../src/games/fifteen/rules/board';
import {
  isSolvable,
  isSolved,
  manhattan,
  randomWalk,
  slide,
  solvedBoard,
} from '../../../src/games/fifteen/rules/board';
import type { Recipe } from './recipes';

const MOST_DRAWS = 3000;
const MOST_SEARCHES = 60;
/** Budgets, in slices of a search. */
const SLICES = { sift: 4, settle: 250 };

export interface Candidate {
  readonly board: Board;
  readonly plan: Plan;
}

let slices = 0;
/** Its clock counts slices, so every machine finds the same plans. */
const context = plainContext(() => slices++);

const solve = (board: Board, ms: number, known?: Plan): Plan =>
  finish(findPlan(board, { bound: finish(bestBound(board, context)), ms, context }, known));

/** The same candidate after a long search, which proves its plan where it can. */
export const settle = ({ board, plan }: Candidate): Candidate => ({ board, plan: solve(board, SLICES.settle, plan) });

function draw({ drawing, goal, length, detours }: Recipe, random: Random): Board {
  const rows = drawing.split('/').map((row) => row.split(' '));
  const words = rows.flat();
  const solved = solvedBoard({ width: rows[0].length, height: rows.length });
  if (detours !== undefined) return slide(solved, randomWalk(solved, length[0], random));
  const spare = random.shuffled(solved.tiles.filter((tile) => !words.includes(`${tile}`)));
  return { ...solved, goal, tiles: words.map((word) => (word === '.' ? (spare.pop() ?? 0) : Number(word))) };
}

/** Boards that fit a recipe. */
export function* candidatesFor(recipe: Recipe, random: Random): Generator<Candidate> {
  const [least, most] = recipe.length;
  for (let drawn = 0, searched = 0; drawn < MOST_DRAWS && searched < MOST_SEARCHES; drawn++) {
    const board = draw(recipe, random);
    if (isSolved(board) || !isSolvable(board)) continue;
    // A move away from home must be made good by another.
    if (recipe.detours !== undefined && manhattan(board) !== least - 2 * recipe.detours) continue;
    searched++;
    const plan = solve(board, SLICES.sift);
    if (plan.path.length >= least && plan.path.length <= most) yield { board, plan };
  }
}

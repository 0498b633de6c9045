import type { Search } from '../../../core/contract/coach';
import { type Puzzle, type Trainer } from '../../../core/contract/training';
import type { Random } from '../../../core/random';
import { steadyContext } from '../../../core/steady-context';
import { formatSetup, pathOf, readMove, type State } from '../rules';
import { type Board, GAP, goalOf, isPlain, isSolvable, type Path, slide, solvedBoard } from '../rules/board';
import { lossOf } from './aims';
import type { FifteenAnswers } from './answers';
import { raterFor } from './difficulty';
import { explainSlip } from './review/slips';
import { Finishes } from './solver/finishes';
import { type Cells, cellsOf } from './solver/goal';

/** A shorter finish is too easily guessed. */
const SHORTEST = 4;
/** A puzzle is about a move longer for each so many points above the easiest. */
const POINTS_PER_MOVE = 200;
const EASIEST = 400;
const CANDIDATES_PER_SHAPE = 30;
const NEAR = 70;
const LOSS_STEPS = 100;

const shape = (width: number, height: number, goal?: number[]): Board => ({ ...solvedBoard({ width, height }), goal });

/**
 * Small boards, and partial goals on larger ones. A partial goal leaves two plain tiles or more, so any placing of the
 * rest can be solved.
 */
const SHAPES = [
  shape(3, 2),
  shape(4, 2),
  shape(3, 3),
  shape(3, 3),
  shape(4, 3),
  shape(3, 3, [1, 2, 3]),
  shape(4, 3, [1, 2, 3, 4]),
  shape(4, 2, [1, 5]),
];

function boardAt(solved: Board, cells: Cells): Board {
  const placed = [GAP, ...goalOf(solved)];
  const plain = solved.tiles.filter((tile) => tile !== GAP && isPlain(solved, tile));
  const filledWith = (rest: number[]): Board => ({
    ...solved,
    tiles: solved.tiles.map((_, cell) => placed[cells.indexOf(String.fromCharCode(cell))] ?? rest.pop()),
  });
  const board = filledWith([...plain]);
  return isSolvable(board) ? board : filledWith([plain[1], plain[0], ...plain.slice(2)]);
}

/** It allows a turn for each move, so it ends only with the finish, however many tiles are slid at once. */
const puzzleOf = (board: Board, moves: number, rating: number): Puzzle => ({
  setup: formatSetup('stop', board),
  turns: moves,
  rating,
});

function* puzzle(rating: number, random: Random): Search<Puzzle> {
  const missOf = (each: Puzzle): number => Math.abs(each.rating - rating);
  const least = SHORTEST + Math.max(0, Math.floor((rating - EASIEST) / POINTS_PER_MOVE));
  const made: Puzzle[] = [];
  for (const solved of random.shuffled(SHAPES)) {
    const finishes = yield* Finishes.of(solved);
    const ratingOf = raterFor(solved, finishes);
    for (let tried = 0; tried < CANDIDATES_PER_SHAPE; tried++) {
      const moves = Math.min(least + random.below(3), finishes.levels.length - 1);
      const cells = random.pick(finishes.levels[moves]);
      const next = puzzleOf(boardAt(solved, cells), moves, ratingOf(cells));
      if (missOf(next) <= NEAR) return next;
      made.push(next);
      yield made.length / (SHAPES.length * CANDIDATES_PER_SHAPE);
    }
  }
  return made.reduce((best, next) => (missOf(next) < missOf(best) ? next : best));
}

/** Whether the moves leave a finish that is within reach. */
function leavesFinish(board: Board, path: Path, finishes: Finishes): boolean {
  const distance = finishes.distance(cellsOf(board));
  return distance < path.length + finishes.distance(cellsOf(slide(board, path))) && distance < Infinity;
}

export const trainer: Trainer<State, FifteenAnswers> = {
  puzzle,

  *puzzleFrom(states, moves) {
    const finishes = yield* Finishes.of(states[0]);
    const distanceOf = (state: State): number => finishes.distance(cellsOf(state));
    const state = states.slice(0, moves.length).findLast((each, turn) => {
      const run = readMove(each, moves[turn]);
      return run?.kind === 'run' && distanceOf(each) >= SHORTEST && leavesFinish(each, pathOf(run), finishes);
    });
    return state && puzzleOf(state, distanceOf(state), raterFor(state, finishes)(cellsOf(state)));
  },

  *check(state, move, context) {
    const run = readMove(state, move);
    const finishes = yield* Finishes.of(state);
    if (run?.kind !== 'run' || !leavesFinish(state, pathOf(run), finishes)) return undefined;
    const path = finishes.shortest(cellsOf(state));
    const budget = { ms: LOSS_STEPS, context: steadyContext(context) };
    const loss = yield* lossOf(state, pathOf(run), { path, proven: true }, budget);
    return explainSlip(0, state, run, path, loss);
  },
};

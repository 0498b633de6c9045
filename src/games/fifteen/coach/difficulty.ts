import type { RightTurn } from '../../../core/puzzle-rating';
import { PuzzleRating, picksOfBest } from '../../../core/puzzle-rating';
import { type Board, type Direction, goalOf, opposite } from '../rules/board';
import { distancesOf } from './solver/bound';
import type { Finishes, Step } from './solver/finishes';
import type { Cells } from './solver/goal';

/** How many moves ahead each simulated player looks. */
const DEPTHS = [2, 4, 6];
/** How often a player slides without looking. */
const CARELESS = 0.02;

/** A player never takes back the move that they have just made. */
interface Position {
  readonly cells: Cells;
  readonly direction?: Direction;
}

/** For boards like this one: the rating of finishing by a shortest way. */
export function raterFor(board: Board, finishes: Finishes): (start: Cells) => number {
  const goal = goalOf(board);
  const steps = distancesOf(board);
  const count = board.tiles.length;
  const walkOf = (cells: Cells): number =>
    goal.reduce((sum, tile, n) => sum + steps[tile * count + cells.charCodeAt(n + 1)], 0);
  const onward = (cells: Cells, last?: Direction): Step[] =>
    finishes.stepsFrom(cells).filter(({ direction }) => opposite(direction) !== last);

  /**
   * The tiles' least total distance from home within `depth` moves. A finish is negative, and lower the sooner it
   * comes.
   */
  const valueOf = ({ cells, direction }: Step, depth: number): number => {
    if (finishes.distance(cells) === 0) return -depth;
    if (depth === 1) return walkOf(cells);
    return Math.min(...onward(cells, direction).map((step) => valueOf(step, depth - 1)));
  };

  const rightTurnsAt = ({ cells, direction }: Position): RightTurn<Position>[] => {
    const options = onward(cells, direction);
    const valuesAt = (depth: number): number[] => options.map((step) => -valueOf(step, depth));
    const picks = DEPTHS.map((depth) => picksOfBest(valuesAt(depth), CARELESS));
    const turns = options.map((next, index) => ({ next, picks: picks.map((player) => player[index]) }));
    return turns.filter(({ next }) => finishes.distance(next.cells) < finishes.distance(cells));
  };
  return (start) => {
    const rating = new PuzzleRating<Position>({ cells: start }, DEPTHS.length, (at) => `${at.direction} ${at.cells}`);
    for (let left = finishes.distance(start); left > 0; left--) rating.addTurn(rightTurnsAt);
    return rating.value;
  };
}

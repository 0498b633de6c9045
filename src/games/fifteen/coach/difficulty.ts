import { type Board, type Direction, goalOf, opposite } from '../rules/board';
import { distancesOf } from './solver/bound';
import type { Finishes, Step } from './solver/finishes';
import type { Cells } from './solver/goal';

/** How many moves ahead each simulated player looks. */
const DEPTHS = [2, 4, 6];
/** How often a player slides without looking. */
const CARELESS = 0.02;

/** For boards like this one: the exact chance that one of the simulated players finishes by a shortest way. */
export function solvingChance(board: Board, finishes: Finishes): (start: Cells) => number {
  const goal = goalOf(board);
  const steps = distancesOf(board);
  const count = board.tiles.length;
  const walkOf = (cells: Cells): number =>
    goal.reduce((sum, tile, n) => sum + steps[tile * count + cells.charCodeAt(n + 1)], 0);
  const onward = (cells: Cells, last?: Direction): Step[] =>
    finishes.stepsFrom(cells).filter(({ direction }) => opposite(direction) !== last);

  /** The nearest to home that the tiles can be seen to get; or less than 0 for a finish, the sooner the less. */
  const valueOf = ({ cells, direction }: Step, depth: number): number => {
    if (finishes.distance(cells) === 0) return -depth;
    if (depth === 1) return walkOf(cells);
    return Math.min(...onward(cells, direction).map((step) => valueOf(step, depth - 1)));
  };

  const chanceOf = (cells: Cells, depth: number, last?: Direction): number => {
    const distance = finishes.distance(cells);
    if (distance === 0) return 1;
    const options = onward(cells, last);
    const values = options.map((step) => valueOf(step, depth));
    const best = Math.min(...values);
    const ties = values.filter((value) => value === best).length;
    return options.reduce((sum, step, n) => {
      if (finishes.distance(step.cells) >= distance) return sum;
      const share = CARELESS / options.length + (values[n] === best ? (1 - CARELESS) / ties : 0);
      return sum + share * chanceOf(step.cells, depth, step.direction);
    }, 0);
  };

  return (start) => DEPTHS.reduce((sum, depth) => sum + chanceOf(start, depth), 0) / DEPTHS.length;
}

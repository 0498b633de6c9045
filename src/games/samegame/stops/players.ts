import { cellAt, cellName } from '../../../core/cell';
import type { Move } from '../../../core/contract/rules';
import type { Random } from '../../../core/random';
import { type State, standardPoints } from '../rules';
import { type Board, collapse, countShapes, type Group, groupsOf } from '../rules/board';
import type { SimulatedPlayer, SimulatedPlayers } from '../../../core/contract/stop-maker';

/** How many groups the lookahead player notices on a board. */
const NOTICED = 5;
const LAST_OF_SHAPE = 10;
const CLEARED = 100;
/** Against a par, how many points are worth one more lone tile. */
const POINTS_PER_TILE = 10;

const take = (board: Board, [index]: Group): Move[] => [cellName(cellAt(board, index))];

/** The first of equals wins. */
export function bestBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))];
}

export const commonestShape = (board: Board): number => bestBy([...countShapes(board)], ([, count]) => count)[0];

/** Higher for fewer lone tiles, and against a par for more points, after the best of the next few moves. */
function valueOf(board: Board, pointWeight: number, depth: number, random: Random): number {
  const groups = groupsOf(board);
  if (depth > 0 && groups.length > 0) {
    const noticed = random.shuffled(groups).slice(0, NOTICED);
    return Math.max(...noticed.map((group) => valueAfter(board, group, pointWeight, depth - 1, random)));
  }
  const counts = [...countShapes(board).values()];
  if (counts.length === 0) return CLEARED;
  const lone = counts.reduce((sum, count) => sum + (count === 1 ? LAST_OF_SHAPE : count), 0);
  return groups.reduce((sum, { length }) => sum + length + pointWeight * standardPoints(length), -lone);
}

const valueAfter = (board: Board, group: Group, pointWeight: number, depth: number, random: Random): number =>
  pointWeight * standardPoints(group.length) + valueOf(collapse(board, group).board, pointWeight, depth, random);

/** Plays at random, but leaves one shape until nothing else is left. */
export const saving =
  (shape: number): SimulatedPlayer<State> =>
  ({ board }, random) => {
    const groups = groupsOf(board);
    const others = groups.filter(([index]) => board.cells[index] !== shape);
    return take(board, random.pick(others.length > 0 ? others : groups));
  };

export const players: SimulatedPlayers<State> = {
  random: ({ board }, random) => take(board, random.pick(groupsOf(board))),
  greedy: ({ board }, random) =>
    take(
      board,
      bestBy(random.shuffled(groupsOf(board)), ({ length }) => length),
    ),
  /** Looks two moves ahead, and miscounts by a tile or two. */
  lookahead({ board, par }, random) {
    const noticed = random.shuffled(groupsOf(board)).slice(0, NOTICED);
    const value = (group: Group): number =>
      valueAfter(board, group, par ? 1 / POINTS_PER_TILE : 0, 1, random) + random.below(3);
    return take(board, bestBy(noticed, value));
  },
};

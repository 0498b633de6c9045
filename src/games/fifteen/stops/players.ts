import type { Random } from '../../../core/random';
import { distancesOf } from '../coach/solver/bound';
import { sourcesOf } from '../coach/solver/edges';
import { type Board, DIRECTIONS, GAP, goalOf, legalDirections } from '../rules/board';
import type { SimulatedPlayer, SimulatedPlayers } from '../../../core/contract/stop-maker';

/** One turn in this many is a slip, which also frees a player who would go back and forth for ever. */
const SLIP_ODDS = 12;
const LOOKAHEAD = 7;
/** Taking a tile a step takes the gap about three. */
const STEP_COST = 3;
const WON = -100;

const geometries = new Map<string, readonly [sources: Int8Array, steps: Uint8Array]>();

function geometryOf(board: Board): readonly [sources: Int8Array, steps: Uint8Array] {
  const key = `${board.width}x${board.height}`;
  const geometry = geometries.get(key) ?? [sourcesOf(board), distancesOf(board)];
  geometries.set(key, geometry);
  return geometry;
}

/** The first run of the best-looking series of moves: goal tiles near home, and the gap near one that is not. */
function bestRun(board: Board, depth: number, random: Random): string {
  const [sources, steps] = geometryOf(board);
  const count = board.tiles.length;
  const goal = goalOf(board);
  const tiles = [...board.tiles];
  const cells = tiles.map((_, tile) => tiles.indexOf(tile));
  const swap = (tile: number): void => {
    const gap = cells[GAP];
    cells[GAP] = cells[tile];
    cells[tile] = gap;
    tiles[gap] = tile;
  };
  const costNow = (): number => {
    let walk = 0;
    let nearest = count;
    for (const tile of goal) {
      if (cells[tile] === tile - 1) continue;
      walk += steps[tile * count + cells[tile]];
      // The steps between two cells are those from one to the home of the tile that belongs on the other.
      const owner = Math.min(cells[tile], cells[GAP]) + 1;
      nearest = Math.min(nearest, steps[owner * count + Math.max(cells[tile], cells[GAP])]);
    }
    return walk === 0 ? WON : STEP_COST * walk + nearest;
  };
  let best = { path: '', cost: Infinity };
  const explore = (path: string, back: number): void => {
    const cost = costNow();
    if (cost === WON || path.length === depth) {
      const total = cost + path.length + random.below(100) / 100;
      if (total < best.cost) best = { path, cost: total };
      return;
    }
    for (let direction = 0; direction < 4; direction++) {
      const source = sources[cells[GAP] * 4 + direction];
      if (source < 0 || direction === back) continue;
      const tile = tiles[source];
      swap(tile);
      explore(path + DIRECTIONS[direction], direction ^ 1);
      swap(tile);
    }
  };
  explore('', -1);
  return /^(.)\1*/.exec(best.path)?.[0] ?? '';
}

const atRandom: SimulatedPlayer<Board> = (board, random) => [random.pick(legalDirections(board))];

const looking =
  (depth: number): SimulatedPlayer<Board> =>
  (board, random) =>
    random.below(SLIP_ODDS) === 0 ? atRandom(board, random) : [bestRun(board, depth, random)];

/** None of them knows a region's idea: they only bring tiles nearer. */
export const players: SimulatedPlayers<Board> = { random: atRandom, greedy: looking(1), lookahead: looking(LOOKAHEAD) };

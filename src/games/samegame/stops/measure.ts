import type { SimulatedPlayer } from '../../../core/contract/stop-maker';
import { Random } from '../../../core/random';
import { playOut, times } from '../../../core/stops/play-out';
import { outcomeOf, rules, type State } from '../rules';
import { type Board, collapse, groupsOf, tilesLeft } from '../rules/board';

const MOST_POSITIONS = 1500;

/** The last states of seeded tries. */
export function endsOf(start: State, player: SimulatedPlayer<State>, tries: number): State[] {
  const random = new Random(tries);
  return times(tries, () => playOut(rules, start, player, random).end);
}

export const isWon = (end: State): boolean => outcomeOf(end) === 'won';

export const winRate = (ends: readonly State[]): number => ends.filter(isWon).length / ends.length;

/**
 * Whether every clear needs a column to close, or undefined if that takes too long to tell. A floor of tiles that match
 * nothing keeps the columns open.
 */
export function needsClosing({ width, height, cells }: Board): boolean | undefined {
  const seen = new Set<string>();
  const clears = (board: Board): boolean => {
    const key = board.cells.join();
    if (seen.has(key) || seen.size === MOST_POSITIONS) return false;
    seen.add(key);
    return tilesLeft(board) === width || groupsOf(board).some((group) => clears(collapse(board, group).board));
  };
  const floor = Array.from({ length: width }, (_, x) => 100 + x);
  if (clears({ width, height: height + 1, cells: [...cells, ...floor] })) return false;
  return seen.size < MOST_POSITIONS || undefined;
}

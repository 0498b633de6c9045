import { Random } from '../../../src/core/random';
import { outcomeOf, rules, type State } from '../../../src/games/samegame/rules';
import { type Board, collapse, groupsOf, hasGroup, tilesLeft } from '../../../src/games/samegame/rules/board';
import type { SimulatedPlayer } from '../simulation';

/** The last states of seeded tries. Quicker than `passRate`, which keeps a log of each. */
export function playOut(start: State, player: SimulatedPlayer<State>, tries: number): State[] {
  const random = new Random(tries);
  return Array.from({ length: tries }, () => {
    let state = start;
    while (hasGroup(state.board)) {
      const step = rules.play(state, player(state, random)[0], 0);
      if (!step) throw new Error('A simulated player made an illegal move.');
      state = step.state;
    }
    return state;
  });
}

export const isWon = (end: State): boolean => outcomeOf(end) === 'won';

export const winRate = (ends: readonly State[]): number => ends.filter(isWon).length / ends.length;

/** Whether every clear needs a column to close. A floor of tiles that match nothing keeps the columns open. */
export function needsClosing({ width, height, cells }: Board): boolean {
  const seen = new Set<string>();
  const clears = (board: Board): boolean => {
    const key = board.cells.join();
    if (seen.has(key)) return false;
    seen.add(key);
    return tilesLeft(board) === width || groupsOf(board).some((group) => clears(collapse(board, group).board));
  };
  const floor = Array.from({ length: width }, (_, x) => 100 + x);
  return !clears({ width, height: height + 1, cells: [...cells, ...floor] });
}

import type { Search, Solution, SolverContext } from '../../../core/contract/coach';
import type { Board } from '../rules/board';
import { formatJump } from '../rules/notation';
import type { CentralGame } from './solver/central';
import { Solver } from './solver';
import { tableAtHand, tableFor, tableMayHelp } from './solver/table-use';

/** The share of the time for a try without the table, which most positions never need. */
const FIRST_TRY = 0.2;

/** Here a finish is binding. */
export function* solve(board: Board, ms: number, bench: SolverContext): Search<Solution> {
  const solverWith = (central: CentralGame | undefined): Solver =>
    new Solver(board, { finish: board.finish, central, isCentral: false }, bench);
  const isWaiting = tableMayHelp(board) && !tableAtHand(board, bench);
  const first = isWaiting ? yield* solverWith(undefined).decide(board, ms * FIRST_TRY) : undefined;
  const found =
    first && first.verdict !== 'unsure'
      ? first
      : yield* solverWith(yield* tableFor(board, bench)).decide(board, first ? ms * (1 - FIRST_TRY) : ms);
  if (found.verdict === 'winnable')
    return { verdict: 'solved', moves: found.line.map((jump) => formatJump(board, jump)) };
  return { verdict: found.verdict === 'lost' ? 'unwinnable' : 'unknown', moves: [] };
}

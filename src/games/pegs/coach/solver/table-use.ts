import type { Search, SolverContext } from '../../../../core/contract/coach';
import type { Board } from '../../rules/board';
import { CENTRAL_TABLE, CentralGame } from './central';
import { possibleFinishes } from './classes';
import { CENTRE, ENGLISH, isEnglish } from './english';

/** A position with no more pegs than this is searched right through in moments. */
const SMALL = 17;

export function tableMayHelp(board: Board): boolean {
  if (!isEnglish(board)) return false;
  const pegs = ENGLISH.pegsOf(board);
  return pegs.length > SMALL && possibleFinishes(ENGLISH, pegs).includes(CENTRE);
}

/** The central game's table, if it bears on this board and is at hand. Asking has it built. */
export function tableAtHand(board: Board, bench: SolverContext): CentralGame | undefined {
  const table = tableMayHelp(board) ? bench.ready(CENTRAL_TABLE) : undefined;
  return table && new CentralGame(table);
}

/** Waits for the table, if it bears on this board. */
export function* tableFor(board: Board, bench: SolverContext): Search<CentralGame | undefined> {
  return tableMayHelp(board) ? new CentralGame(yield* bench.need(CENTRAL_TABLE)) : undefined;
}

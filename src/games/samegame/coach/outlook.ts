import type { Outlook, Search, SolverContext } from '../../../core/contract/coach';
import { CLEARING_BONUS, type State, standardPoints } from '../rules';
import { countShapes } from '../rules/board';
import { improveLine } from './line-cache';
import { findClear } from './solver/search';

const OWN_BOARD_MS = 2000;
/** A stop asks after every turn. */
const STOP_MS = 300;

/** No line scores more than each shape taken as one group, with the bonus unless a shape is down to one tile. */
function scoreLimit({ board, earned }: State): number {
  const counts = [...countShapes(board).values()];
  const bonus = counts.includes(1) ? 0 : CLEARING_BONUS;
  return counts.reduce((sum, count) => sum + standardPoints(count), Number(earned) + bonus);
}

export function* outlook(state: State, context: SolverContext): Search<Outlook> {
  if (!state.par) return yield* findClear(state, state.origin === 'stop' ? STOP_MS : OWN_BOARD_MS, context);
  if (scoreLimit(state) < state.par) return 'unwinnable';
  const { score, proven } = yield* improveLine(state, STOP_MS, context);
  if (score >= state.par) return 'winnable';
  return proven ? 'unwinnable' : 'unknown';
}

import { type Coach, within } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { positions } from '../positions';
import { rules, type State } from '../rules';
import { hintFor } from './hint';
import { cachedLine, improveLine } from './line-cache';
import { outlook } from './outlook';
import { par, parLineFrom } from './par';
import { judge, review, type SameGameAnswers } from './review';
import { bestLine, findClear } from './solver/search';

/** A player who follows the line has a good answer waiting, and need not wait as long for a better one. */
const FOLLOWING_SHARE = 0.25;
/** Extra time, as a share of a hint's, to learn whether its line gives up a clear. */
const CLEAR_CHECK_SHARE = 0.25;

export const coach: Coach<State, SameGameAnswers> = {
  *hint(state, ms, context) {
    const parLine = yield* within(0, 0.8, parLineFrom(state));
    const known = cachedLine(state);
    const budget = known ? ms * FOLLOWING_SHARE : ms;
    // Par stays on the screen, so hints keep to its line unless a review has found a better one.
    const isOnPar = parLine && !(known && known.score > parLine.score);
    const result = isOnPar ? parLine : yield* within(0, 0.8, improveLine(state, budget, context));
    // Under classic scoring one more tile in a large group outweighs a clear, so the search may not have looked for one.
    if (state.scoring !== 'classic' || result.outlook !== 'unknown') return hintFor(result);
    return hintFor({ ...result, outlook: yield* within(0.8, 1, findClear(state, ms * CLEAR_CHECK_SHARE, context)) });
  },
  par,
  outlook,
  review,
  judge,
  *solve(position, ms, context) {
    const setup = positions.read(position, {});
    const start = setup.ok ? rules.start(setup.value) : setup;
    if (!start.ok) return start;
    const { clears, moves, score } = yield* bestLine(start.value, ms, context);
    return ok({ verdict: clears ? 'solved' : 'best', moves, score: Number(score) } as const);
  },
};

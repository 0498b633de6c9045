import type { Coach } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { hintFor } from './hint';
import { LineCache } from './line-cache';
import { positions } from '../positions';
import { judge, review } from './review';
import { rules, type State } from '../rules';
import { bestLine } from './solver/search';

/** A player who follows the line has a good answer waiting, and need not wait as long for a better one. */
const FOLLOWING_SHARE = 0.25;

const cache = new LineCache();

export const coach: Coach<State> = {
  *hint(state, ms, context) {
    return hintFor(yield* cache.search(state, cache.known(state) ? ms * FOLLOWING_SHARE : ms, context));
  },
  review: (states, moves, context) => review(states, moves, cache, context),
  judge: (state, move, mistake, context) => judge(state, move, mistake, cache, context),
  *solve(position, ms, context) {
    const setup = positions.read(position, {});
    const start = setup.ok ? rules.start(setup.value) : setup;
    if (!start.ok) return start;
    const { clears, moves, score } = yield* bestLine(start.value, ms, context);
    return ok({ verdict: clears ? 'solved' : 'best', moves, score: Number(score) } as const);
  },
};

import type { Coach } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { positions } from '../positions';
import { rules, type State } from '../rules';
import { hintFor } from './hint';
import { cachedLine, improveLine } from './line-cache';
import { judge, review, type SameGameAnswers } from './review';
import { bestLine } from './solver/search';

/** A player who follows the line has a good answer waiting, and need not wait as long for a better one. */
const FOLLOWING_SHARE = 0.25;

export const coach: Coach<State, SameGameAnswers> = {
  *hint(state, ms, context) {
    return hintFor(yield* improveLine(state, cachedLine(state) ? ms * FOLLOWING_SHARE : ms, context));
  },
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

import type { Coach } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { hintFor } from '../advice';
import { Notebook } from '../notebook';
import { positions } from '../positions';
import { judge, review } from '../review';
import { rules, type State } from '../rules';
import { bestLine } from '../solver/search';

/** A player who follows the line has a good answer waiting, and need not wait as long for a better one. */
const FOLLOWING_SHARE = 0.25;

const notebook = new Notebook();

export const coach: Coach<State> = {
  *hint(state, ms, bench) {
    return hintFor(yield* notebook.study(state, notebook.known(state) ? ms * FOLLOWING_SHARE : ms, bench));
  },
  review: (states, moves, bench) => review(states, moves, notebook, bench),
  judge: (state, move, mistake, bench) => judge(state, move, mistake, notebook, bench),
  *solve(position, ms, bench) {
    const setup = positions.read(position, {});
    const start = setup.ok ? rules.start(setup.value) : setup;
    if (!start.ok) return start;
    const { clears, moves, score } = yield* bestLine(start.value, ms, bench);
    return ok({ verdict: clears ? 'solved' : 'best', moves, score: Number(score) } as const);
  },
};

import type { Search, SolverContext } from '../../../core/contract/coach';
import { steadyContext } from '../../../core/steady-context';
import type { State } from '../rules';
import { cachedLine, cacheLine, keyOf } from './line-cache';
import { playLine } from './solver/line';
import { bestLine, type SearchResult } from './solver/search';

/** Par is budgeted in the search's looks at the clock, so that neither a slow phone nor a busy worker lowers it. */
const STEPS = 300;

interface Par {
  readonly key: string;
  readonly search: Search<SearchResult>;
  line?: SearchResult;
}

/** For the board last asked about. A hint or a review that comes meanwhile carries on the same search. */
let latest: Par | undefined;

/** The same line on every device, whatever was asked before. */
export const findPar = (start: State, context: SolverContext, budget = STEPS): Search<SearchResult> =>
  bestLine(start, budget, steadyContext(context));

function* searchPar(start: State, context: SolverContext, budget: number): Search<SearchResult> {
  const found = yield* findPar(start, context, budget);
  const known = cachedLine(start);
  return known && known.score > found.score ? { ...found, ...known } : found;
}

function* lineOf(par: Par): Search<SearchResult> {
  while (!par.line) {
    const step = par.search.next();
    if (step.done) par.line = step.value;
    else yield step.value;
  }
  return par.line;
}

/** The score of a real line, and no less than a hint has already promised from the start. */
export function* par(start: State, context: SolverContext, budget = STEPS): Search<bigint> {
  const key = keyOf(start);
  if (latest?.key !== key) latest = { key, search: searchPar(start, context, budget) };
  return (yield* lineOf(latest)).score;
}

/** The rest of par's line, if par was asked for and this position is on it. Later searches start from it. */
export function* parLineFrom(state: State): Search<SearchResult | undefined> {
  const key = keyOf(state);
  const whole = latest?.key === key ? yield* lineOf(latest) : latest?.line;
  const turn = whole?.states.findIndex((other) => other.earned === state.earned && keyOf(other) === key) ?? -1;
  if (!whole || turn < 0) return undefined;
  const line = playLine(state, whole.moves.slice(turn));
  const known = cachedLine(state);
  if (!known || known.score < line.score) cacheLine(line);
  // Another line may have cleared the board from the start, and be out of reach by now.
  const isInDoubt = turn > 0 && whole.outlook === 'winnable';
  const withoutClear = isInDoubt ? 'unknown' : whole.outlook;
  return { ...line, proven: whole.proven, outlook: line.clears ? 'winnable' : withoutClear };
}

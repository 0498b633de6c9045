import type { Search, SolverContext } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import type { State } from '../rules';
import { formatSetup } from '../rules/setup';
import { playLine, type ScoredLine } from './solver/line';
import { bestLine, type SearchResult } from './solver/search';

const CAPACITY = 2000;

/** The best line known from each position met, oldest first, so that hints change only for the better. */
const lines = new Map<string, readonly Move[]>();

export const keyOf = ({ board, scoring }: State): string => formatSetup({ board, scoring, origin: 'own' });

export function cachedLine(state: State): ScoredLine | undefined {
  const moves = lines.get(keyOf(state));
  return moves && playLine(state, moves);
}

export function cacheLine({ moves, states }: ScoredLine): void {
  moves.forEach((_, turn) => {
    const key = keyOf(states[turn]);
    lines.delete(key);
    lines.set(key, moves.slice(turn));
  });
  for (const key of lines.keys()) if (lines.size > CAPACITY) lines.delete(key);
}

/** Searches for a better line than the cached one, and caches the result. */
export function* improveLine(state: State, ms: number, context: SolverContext): Search<SearchResult> {
  const result = yield* bestLine(state, ms, context, cachedLine(state));
  cacheLine(result);
  return result;
}

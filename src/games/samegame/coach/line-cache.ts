import type { Search, SolverContext } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { formatPosition } from '../notation';
import type { State } from '../rules';
import { type Line, playLine } from './solver/line';
import { bestLine, type SearchResult } from './solver/search';

const CAPACITY = 2000;

const keyOf = ({ board, scoring }: State): string => `${scoring} ${formatPosition(board)}`;

/** Keeps the best line known from each position met, so that advice changes only for the better. */
export class LineCache {
  /** Oldest first. */
  readonly #lines = new Map<string, readonly Move[]>();

  known(state: State): Line | undefined {
    const moves = this.#lines.get(keyOf(state));
    return moves && playLine(state, moves);
  }

  *search(state: State, ms: number, context: SolverContext): Search<SearchResult> {
    const result = yield* bestLine(state, ms, context, this.known(state));
    this.store(result);
    return result;
  }

  store({ moves, states }: Line): void {
    moves.forEach((_, turn) => {
      const key = keyOf(states[turn]);
      this.#lines.delete(key);
      this.#lines.set(key, moves.slice(turn));
    });
    for (const key of this.#lines.keys()) {
      if (this.#lines.size <= CAPACITY) break;
      this.#lines.delete(key);
    }
  }
}

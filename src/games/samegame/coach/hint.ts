import { cellAt } from '../../../core/cell';
import type { Hint } from '../../../core/contract/coach';
import type { Group } from '../rules/board';
import type { SearchResult } from './solver/search';
import { holds, joinedBy, largestOf, annotationOf, takenBy } from './tiles';

export interface Tiles {
  readonly shape: number;
  readonly size: number;
}

export interface HintReason extends Omit<SearchResult, 'moves' | 'states'> {
  /** None when the game is over. */
  readonly group?: Tiles;
  /** The ringed tiles: a group that the move makes, or a large one that the line takes later. */
  readonly aim?: Tiles & { readonly why: 'joining' | 'saving' };
  /** Only in a stop that has one. */
  readonly par?: number;
}

const WORTH_SAVING = 8;

/** The line's first move. Its cells are the whole group. Given tiles that it `joins`, it speaks of those. */
export function hintFor(result: SearchResult, joins?: Group): Hint<HintReason> {
  const { moves, states, ...outcome } = result;
  if (moves.length === 0) return { moves, cells: [], reason: outcome };
  const { board, par } = states[0];
  const [first, ...later] = takenBy(result);
  const saved = largestOf(later.filter(({ length }) => length >= WORTH_SAVING && length > first.length));
  const aims = saved.length > 0 ? [saved] : later;
  const joined = joins ?? largestOf(joinedBy(board, first).filter((group) => aims.some((aim) => holds(aim, group))));
  const [why, tiles] = joined.length > 0 ? (['joining', joined] as const) : (['saving', saved] as const);
  // A small phone has no room for both an aim and a warning.
  const warns = par ? outcome.score < par : !outcome.clears && outcome.outlook !== 'unknown';
  const aim =
    joins || (tiles.length > 0 && !warns) ? { why, shape: board.cells[tiles[0]], size: tiles.length } : undefined;
  return {
    moves: [moves[0]],
    cells: first.map((index) => cellAt(board, index)),
    annotations: aim && [annotationOf(board, 'concerned', tiles)],
    reason: { ...outcome, group: { shape: board.cells[first[0]], size: first.length }, aim, par },
  };
}

/** A hint for each move of a line after its first. */
export const laterHints = (result: SearchResult): Hint<HintReason>[] =>
  result.moves
    .slice(1)
    .map((_, turn) =>
      hintFor({ ...result, moves: result.moves.slice(turn + 1), states: result.states.slice(turn + 1) }),
    );

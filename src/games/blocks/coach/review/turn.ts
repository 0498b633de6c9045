import type { Point } from '../../../../core/cell';
import { DROP } from '../../rules/notation';
import { cellsOf, type Piece } from '../../rules/pieces';
import type { Route } from '../../rules/routes';
import { fits, isFull, isResting, place, type Stack, WIDTH } from '../../rules/stack';
import type { State } from '../../rules/state';
import { afterMoves } from '../stop/solve';

/** One piece locked. */
export interface Turn {
  readonly before: State;
  /** In Versus, without the `risen` rows of rubble that then came up beneath it. */
  readonly after: State;
  readonly risen: number;
  readonly piece: Piece;
  /** The rows that it cleared, numbered as they stood before. */
  readonly rows: readonly number[];
  /** Whether it cleared them with a T-spin. */
  readonly isSpin: boolean;
}

export const fullRows = (filled: Stack): number[] => filled.flatMap((row, y) => (isFull(row) ? y : []));

const risenIn = ({ versus }: State): number => versus?.risen ?? 0;

function turnOf(start: State, end: State, piece: Piece): Turn {
  const rows = fullRows(place(start.stack, piece).filled);
  const risen = risenIn(end);
  const after = risen ? { ...end, stack: end.stack.slice(risen) } : end;
  // Rows that were sent during the turn would have met any other placement too.
  const { versus } = start;
  const before = versus && risen > versus.incoming ? { ...start, versus: { ...versus, incoming: risen } } : start;
  return { before, after, risen, piece, rows, isSpin: rows.length > 0 && after.tally.spins > before.tally.spins };
}

/** Read from the two stacks, because a timed turn's moves do not say where gravity took the piece. */
export function turnBetween(before: State, after: State): Turn | undefined {
  if (after.tally.pieces === before.tally.pieces) return undefined;
  const { stack } = before;
  const wanted = after.stack.slice(risenIn(after)).join();
  for (const kind of [before.piece.kind, before.held ?? before.queue[0]]) {
    for (let y = 0; y < stack.length + 4; y++) {
      for (let turn = 0; turn < 4; turn++) {
        for (let x = -2; x < WIDTH; x++) {
          const piece = { kind, turn, x, y };
          const isIt = fits(stack, piece) && isResting(stack, piece) && place(stack, piece).stack.join() === wanted;
          if (isIt) return turnOf(before, after, piece);
        }
      }
    }
  }
  return undefined;
}

export const turnBy = (state: State, { moves, piece }: Route): Turn =>
  turnOf(state, afterMoves(state, [...moves, DROP]), piece);

/** The same stack, with the same piece to come and the same in hold. */
export const outcomeKey = ({ after: { stack, piece, held }, isSpin }: Turn): string =>
  [...stack, piece.kind, held, isSpin].join();

/** The piece's cells that did not leave with a row. */
export const cellsKept = ({ piece, rows }: Turn): Point[] => cellsOf(piece).filter(({ y }) => !rows.includes(y));

import type { Answers, Coach } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { DROP, HOLD } from '../rules/notation';
import { cellsOf, type Piece } from '../rules/pieces';
import { effectOf, HEIGHT } from '../rules/stack';
import type { State } from '../rules/state';
import { weightsFor } from './evaluate';
import { bestRoute } from './search';

/** It names places and not the moves to them, so that it stays true while the piece moves. */
export interface Placement {
  readonly piece: Piece;
  readonly holds: boolean;
  /** Where to lower the piece first, and the one move that then tucks it in. */
  readonly tuck: { readonly from: Piece; readonly move: Move } | undefined;
  readonly lines: number;
  readonly gaps: number;
}

export interface BlocksAnswers extends Answers {
  readonly hint: Placement | 'gameOver';
}

export const coach: Coach<State, BlocksAnswers> = {
  /** The cells are those of the placed piece, with `y` counted down from the top of the well as on any board. */
  *hint(state) {
    yield 0;
    if (state.outcome !== 'playing') return { moves: [], cells: [], reason: 'gameOver' };
    const { moves, piece, tuckFrom } = bestRoute(state, weightsFor(state.mode));
    const { lines, gaps } = effectOf(state.stack, piece);
    const tuck = tuckFrom && { from: tuckFrom, move: moves[moves.length - 1] };
    const reason = { piece, holds: moves[0] === HOLD, tuck, lines, gaps };
    return { moves: [...moves, DROP], cells: cellsOf(piece).map(({ x, y }) => ({ x, y: HEIGHT - 1 - y })), reason };
  },
};

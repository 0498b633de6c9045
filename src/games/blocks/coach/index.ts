import type { Answers, Coach } from '../../../core/contract/coach';
import { DROP, HOLD } from '../rules/notation';
import { cellsOf, type Piece } from '../rules/pieces';
import { effectOf, HEIGHT, isFree, type Stack } from '../rules/stack';
import type { State } from '../rules/state';
import { weightsFor } from './evaluate';
import { bestRoute } from './search';

export interface BlocksAnswers extends Answers {
  /** The place and not the way there, so that it stays true while the piece moves. */
  readonly hint: 'gameOver' | { piece: Piece; holds: boolean; tucks: boolean; lines: number; gaps: number };
}

const isCovered = (stack: Stack, piece: Piece): boolean =>
  cellsOf(piece).some(({ x, y }) => stack.some((_, above) => above > y && !isFree(stack, x, above)));

export const coach: Coach<State, BlocksAnswers> = {
  /** The cells are those of the placed piece, with `y` counted down from the top of the well as on any board. */
  *hint(state) {
    yield 0;
    if (state.outcome !== 'playing') return { moves: [], cells: [], reason: 'gameOver' };
    const { moves, piece } = bestRoute(state, weightsFor(state.mode));
    const { lines, gaps } = effectOf(state.stack, piece);
    const reason = { piece, holds: moves[0] === HOLD, tucks: isCovered(state.stack, piece), lines, gaps };
    return { moves: [...moves, DROP], cells: cellsOf(piece).map(({ x, y }) => ({ x, y: HEIGHT - 1 - y })), reason };
  },
};

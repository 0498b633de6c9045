import type { Move } from '../../../../core/contract/rules';
import { outcomeOf, rules, type State, scoreOf } from '../../rules';
import { mirrorMove } from './mirror';

/** Moves that play a position out to its end, and what the real rules make of them. */
export interface Line {
  readonly moves: readonly Move[];
  /** From the position to the end: one more than the moves. */
  readonly states: readonly State[];
  readonly score: bigint;
  readonly clears: boolean;
}

/** With `isMirrored`, the moves were found on the board's mirror image. */
export function playLine(start: State, found: readonly Move[], isMirrored = false): Line {
  const states = [start];
  const moves: Move[] = [];
  for (const given of found) {
    const state = states[moves.length];
    const move = isMirrored ? mirrorMove(given, state.board) : given;
    const step = rules.play(state, move, 0);
    if (!step) throw new Error(`The coach tried an illegal move, ${move}.`);
    states.push(step.state);
    moves.push(move);
  }
  const end = states[moves.length];
  return { moves, states, score: scoreOf(end), clears: outcomeOf(end) === 'won' };
}

/** The line as far as a turn, and then another that starts there. */
export const branch = ({ moves, states }: Line, turn: number, rest: Line): Line => ({
  ...rest,
  moves: [...moves.slice(0, turn), ...rest.moves],
  states: [...states.slice(0, turn), ...rest.states],
});

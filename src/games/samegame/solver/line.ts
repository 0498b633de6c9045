import type { Move } from '../../../core/rules';
import { outcomeOf, rules, type State, scoreOf } from '../rules';

/** Moves that play a position out to its end, and what the real rules make of them. */
export interface Line {
  readonly moves: readonly Move[];
  /** From the position to the end: one more than the moves. */
  readonly states: readonly State[];
  readonly score: bigint;
  readonly clears: boolean;
}

export function playLine(start: State, moves: readonly Move[]): Line {
  const states = [start];
  for (const move of moves) {
    const step = rules.play(states[states.length - 1], move, 0);
    if (!step) throw new Error(`The coach tried an illegal move, ${move}.`);
    states.push(step.state);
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

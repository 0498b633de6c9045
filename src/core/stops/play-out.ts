import type { Move, Rules } from '../contract/rules';
import type { SimulatedPlayer } from '../contract/stop-maker';
import type { Random } from '../random';

export interface Try<State> {
  readonly end: State;
  readonly isWon: boolean;
  readonly line: readonly Move[];
}

/** One simulated try, with no log and no clock. In a game that cannot be lost, it gives up after `mostMoves`. */
export function playOut<State>(
  rules: Rules<State>,
  start: State,
  player: SimulatedPlayer<State>,
  random: Random,
  mostMoves = Infinity,
): Try<State> {
  const line: Move[] = [];
  let state = start;
  let status = rules.status(state);
  while (status.outcome === 'playing' && status.moves < mostMoves) {
    const [move] = player(state, random);
    const step = rules.play(state, move, 0);
    if (!step) throw new Error(`A simulated player made the illegal move ${move}.`);
    line.push(move);
    state = step.state;
    while (rules.wakeAt(state) < Infinity) state = rules.wake(state).state;
    status = rules.status(state);
  }
  return { end: state, isWon: status.outcome === 'won' && status.moves <= mostMoves, line };
}

export const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

export const quantile = (values: readonly number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(part * (values.length - 1))];

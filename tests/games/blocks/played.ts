import { Random } from '../../../src/core/random';
import { evaluate, weightsFor } from '../../../src/games/blocks/coach/evaluate';
import { fieldOf, lockPiece } from '../../../src/games/blocks/coach/field';
import { straightRoutes } from '../../../src/games/blocks/rules/routes';
import { run, start } from './support';

/** It looks only at the piece in play, never holds or tucks, misjudges by up to `noise`, and sometimes misdrops. */
export const casual = (noise) => (state, random) => {
  const routes = straightRoutes(state.stack, state.piece);
  const weights = weightsFor(state.mode);
  const values = routes.map(({ piece }) => {
    const field = fieldOf(state.stack);
    return weights.clears[lockPiece(field, piece)] + evaluate(field, weights) + random.below(noise);
  });
  const slip = random.below(25) === 0 ? 1 : 0;
  return [...routes[Math.abs(values.indexOf(Math.max(...values)) - slip)].moves, 'X'];
};

/** A game as a review is given it. A player's moves may include waits, as in `run`. */
export function played(setup, player, seed = 1, most = 300) {
  const states = [start(setup)];
  const turns = [];
  const locks = [];
  const random = new Random(seed);
  while (states.at(-1).outcome === 'playing' && turns.length < most) {
    const moves = player(states.at(-1), random);
    if (moves.length === 0) break;
    const { locks: locked, events: _, ...state } = run(states.at(-1), moves.join(' '));
    states.push(state);
    locks.push(locked[0]);
    turns.push(moves.filter((move) => !/^\d/.test(move)).join(' '));
  }
  return { states, turns, locks };
}

import { positions } from '../../../src/games/samegame/positions';
import { unwrap } from '../../../src/core/result';
import { game } from '../../../src/games/samegame/game';

export const at = (position, scoring = 'standard') =>
  unwrap(game.rules.start(unwrap(positions.read(position, { scoring }))));

export const after = (state, ...moves) => moves.reduce((from, move) => game.rules.play(from, move, 0).state, state);

/** A simulated player's whole game. */
export function playedBy(player, start, random) {
  const states = [start];
  const moves = [];
  while (game.rules.status(states.at(-1)).outcome === 'playing') {
    moves.push(...player(states.at(-1), random));
    states.push(after(states.at(-1), moves.at(-1)));
  }
  return [states, moves];
}

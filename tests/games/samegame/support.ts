import { positions } from '../../../src/games/samegame/positions';
import { unwrap } from '../../../src/core/result';
import { game } from '../../../src/games/samegame/game';

export const at = (position, scoring = 'standard') =>
  unwrap(game.rules.start(unwrap(positions.read(position, { scoring }))));

export const after = (state, ...moves) => moves.reduce((from, move) => game.rules.play(from, move, 0).state, state);

import { resultOf } from '../../src/core/records/summary';
import { boardText } from './games';

/** What a fixture must come to, in every later version. */
export const endOf = (game, state) => ({ ...resultOf(game.rules.status(state)), board: boardText(game, state) });

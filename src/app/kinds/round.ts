// A round for two, on one phone or two. It has screens of its own, and `app/two/` runs it.

import { loadForTwo } from '../parts';
import { ONE_TRY } from './free-play';
import type { Kind } from './kind';

export const round: Kind<'round'> = {
  ...ONE_TRY,
  isForTwo: true,
  loadGame: async (play) => (await loadForTwo()).loadRoundGame(play),
  routeOf: ({ id, game, finish, occasion }) =>
    finish ? { screen: 'replay', id } : { screen: occasion.link ? 'live' : 'table', game },
};

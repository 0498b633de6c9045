// One of the short games that six digits deal alike on every phone. `two/match-game.ts` deals it.

import * as t from '../../locales/kinds';
import { loadForTwo } from '../parts';
import { ONE_TRY, rivalToBeat } from './free-play';
import type { Kind } from './kind';

export const match: Kind<'match', 'matchGame'> = {
  ...ONE_TRY,
  undoesFinish: false,
  isFromMenu: false,
  screen: 'matchGame',
  open: async (app, { code, game }) => (await loadForTwo()).openMatchGame(app, code, game),
  note: () => t.matchNote(),
  title: () => t.match(),
  purpose: (play, variant) => rivalToBeat(play, variant) ?? t.inMatch(play.occasion),
  ending: async (app, play) => (await loadForTwo()).matchEnding(app, play),
};

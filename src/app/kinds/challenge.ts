// An answer to someone's result on a deal. `exchange/challenges.ts` deals it.

import * as t from '../../locales/kinds';
import { freePlayEnding, ONE_TRY, rivalToBeat } from './free-play';
import type { Kind } from './kind';

export const challenge: Kind<'challenge'> = {
  ...ONE_TRY,
  undoesFinish: false,
  note: () => t.challengeNote(),
  purpose: rivalToBeat,
  ending: freePlayEnding,
};

import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { JewelsAnswers } from '.';

const KIND_IDS = ['ruby', 'topaz', 'emerald', 'sapphire', 'amethyst', 'peridot', 'pearl'];

export const coachText: CoachText<JewelsAnswers> = {
  hint(reason) {
    if (reason.why === 'noSwap') return t.noSwap();
    if (reason.why === 'pair') return t.pair(reason);
    if (reason.why === 'goal') return t.goal(reason);
    if (reason.why === 'setsOff') return t.setsOff(reason);
    if ('kind' in reason)
      return { prism: t.prism, match: t.match }[reason.why]({ ...reason, kind: KIND_IDS[reason.kind] });
    if ('special' in reason) return { makes: t.makes, prepares: t.prepares }[reason.why](reason);
    return { cascade: t.cascade, twoMatches: t.twoMatches, wins: t.wins }[reason.why](reason);
  },
};

import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { JewelsAnswers } from '.';
import type { Summary } from './review';

const KIND_IDS = ['ruby', 'topaz', 'emerald', 'sapphire', 'amethyst', 'peridot', 'pearl'];

function praise(summary: Summary): string {
  if (summary.good > 0 && 2 * summary.good >= summary.judged) return t.goodSwaps(summary);
  return summary.specials > 0 ? t.specialsMade(summary) : t.scored(summary);
}

export const coachText: CoachText<JewelsAnswers> = {
  describe(_, [move]) {
    const [from, to] = move.split('-');
    return t.describe({ from, to });
  },
  hint(reason) {
    if (reason.why === 'pair') return t.pair(reason);
    if (reason.why === 'goal') return t.goal(reason);
    if (reason.why === 'setsOff') return t.setsOff(reason);
    if ('kind' in reason) return { prism: t.prism, match: t.match }[reason.why]({ kind: KIND_IDS[reason.kind] });
    if ('special' in reason) return { makes: t.makes, prepares: t.prepares }[reason.why](reason);
    return { noSwap: t.noSwap, cascade: t.cascade, twoMatches: t.twoMatches, wins: t.wins }[reason.why]();
  },
  review: {
    measure: t.measure,
    summary: (summary) => t.summary({ praise: praise(summary), moments: summary.moments }),
    mistake(reason) {
      if (reason.why === 'cost') return t.cost({ ...reason, points: Math.round(reason.cost / 10) * 10 });
      if (reason.why === 'pair') return t.missedPair(reason);
      if (reason.why === 'goal') return t.missedGoal(reason);
      if ('special' in reason)
        return { makes: t.missedSpecial, falls: t.missedFall, prepares: t.missedSetUp, spent: t.spent }[reason.why](
          reason,
        );
      if ('yours' in reason)
        return { setsOff: t.missedBurst, cascade: t.missedCascade, more: t.missedJewels, followUp: t.missedFollowUp }[
          reason.why
        ](reason);
      return { wins: t.missedWin, winsNext: t.missedWinNext }[reason.why]();
    },
  },
  judge: (verdict) => t.verdict({ verdict }),
};

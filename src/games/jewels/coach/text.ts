import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { JewelsAnswers } from '.';
import type { Summary } from './review';

const KIND_IDS = ['ruby', 'topaz', 'emerald', 'sapphire', 'amethyst', 'peridot', 'pearl'];
/** Shorter cascades come by themselves. */
const LONG_CASCADE = 4;

function praise(summary: Summary): string {
  if (summary.cascade >= LONG_CASCADE) return t.longCascade(summary);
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
    if ('kind' in reason) return reason.why === 'prism' ? t.prism({ kind: KIND_IDS[reason.kind] }) : t.match();
    if ('special' in reason) return { makes: t.makes, prepares: t.prepares }[reason.why](reason);
    if (reason.why === 'carried') return t.carried();
    return { noSwap: t.noSwap, cascade: t.cascade, twoMatches: t.twoMatches, wins: t.wins }[reason.why]();
  },
  review: {
    measure: t.measure,
    praise,
    summary: (summary) => (summary.good === summary.judged ? t.allGood() : t.goodSwaps(summary)),
    mistake(reason) {
      if (reason.why === 'cost') return t.cost({ ...reason, points: Math.round(reason.cost / 10) * 10 });
      if (reason.why === 'pair') return t.missedPair();
      if (reason.why === 'goal') return t.missedGoal(reason);
      if ('special' in reason)
        return { makes: t.missedSpecial, falls: t.missedFall, prepares: t.missedSetUp, spent: t.spent }[reason.why](
          reason,
        );
      if ('yours' in reason)
        return { setsOff: t.missedBurst, cascade: t.missedCascade, more: t.missedJewels, followUp: t.missedFollowUp }[
          reason.why
        ](reason);
      return { wins: t.missedWin, winsNext: t.missedWinNext, carried: t.missedCarry }[reason.why]();
    },
  },
  judge: (verdict) => t.verdict({ verdict }),
};

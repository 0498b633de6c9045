import type { CoachText } from '../../../core/contract/coach-text';
import { formatScore } from '../../../text/format';
import * as t from '../locales/coach';
import { groupName } from '../locales/game';
import type { SameGameAnswers } from './review';

/** For a line that does not clear the board, by whether another does. */
const WITHOUT_CLEAR = { winnable: t.bestGivesUpClear, unwinnable: t.unclearable, unknown: t.best };

export const coachText: CoachText<SameGameAnswers> = {
  hint({ group, saving, score, proven, clears, outlook, par }) {
    if (!group) return t.noGroups();
    const move = { group: groupName(group), cell: group.cell };
    const isShort = par !== undefined && score < par;
    const outcome = isShort ? t.bestBelowPar : clears ? t.bestClears : par ? t.best : WITHOUT_CLEAR[outlook];
    const warns = par ? isShort : !clears && outlook === 'winnable';
    // A small phone has no room for both the shape being saved and the warning.
    const advice = saving === undefined || warns ? t.take(move) : t.takeSaving({ ...move, saving });
    return `${advice} ${outcome({ proven, score: formatScore(score) })}`;
  },
  review: {
    measure: t.measure,
    summary: ({ score, best, proven }) => t.summary({ proven, score: formatScore(score), best: formatScore(best) }),
    mistake: (reason) => t.mistake({ ...reason, group: groupName(reason), cost: formatScore(reason.cost) }),
  },
  judge(reason) {
    if (!('score' in reason)) return reason.why === 'sameMove' ? t.sameMove() : t.notAGroup();
    const values = { proven: reason.proven, score: formatScore(reason.score), best: formatScore(reason.best) };
    return reason.why === 'good' ? t.goodMove(values) : t.worseMove(values);
  },
};

import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { PegsAnswers } from '.';

const HINTS = { goal: t.goal, win: t.win, fewest: t.fewest, lost: t.lost, unsure: t.unsure };

export const coachText: CoachText<PegsAnswers> = {
  hint(reason) {
    if (!reason) return t.noJump();
    return reason.target ? t.fewMoves({ ...reason, ...reason.target }) : HINTS[reason.kind](reason);
  },
  assess(answer) {
    if (typeof answer === 'string') return t.notWinnable({ outlook: answer });
    return answer.jumps === 0 ? t.onePegLeft() : t.winningJumps(answer);
  },
  rewind({ turn, played, isProven }) {
    if (turn < 0) return t.neverWinnable({ isProven });
    return turn === played ? t.noRewind() : t.rewound({ back: played - turn, isProven });
  },
  review: {
    measure: t.measure,
    summary({ turn, played, isProven, pegs }) {
      if (turn < 0) return t.neverWinnable({ isProven });
      return turn === played ? t.noMistake({ pegs }) : t.turningPoint({ jump: turn + 1, played, isProven });
    },
    mistake: t.mistake,
  },
  judge: (outlook) => t.secondTry({ outlook }),
};

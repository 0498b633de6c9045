import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { State } from '../rules';
import type { PegsAnswers } from '.';

const HINTS = { goal: t.goal, win: t.win, fewest: t.fewest, lost: t.lost, unsure: t.unsure };
const PURPOSES = { chain: t.chainHint, fetch: t.fetchHint };
const LOSSES = {
  stuck: t.stuck,
  wrongHole: t.wrongHole,
  stranded: t.stranded,
  cutOff: t.cutOff,
  rivals: t.rivals,
  leftOver: t.stranded,
  bridge: t.bridge,
  jumper: t.jumper,
  lost: t.lostGame,
  unproven: t.unproven,
};
const WASTES = { carryOn: t.carryOn, chain: t.chain, laterChain: t.laterChain, goalHole: t.goalHole, slower: t.slower };

export const coachText: CoachText<PegsAnswers, State> = {
  describe(_, [move]) {
    const [from, to] = move.split('-');
    return t.describe({ from, to });
  },
  hint(reason) {
    if (!reason) return t.noJump();
    if (reason.purpose !== 'plain') return PURPOSES[reason.purpose]();
    if (reason.target) return t.fewMoves(reason.target);
    return reason.pegs === 2 && ['goal', 'win'].includes(reason.kind) ? t.lastJump(reason) : HINTS[reason.kind](reason);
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
    praise: (summary) => (summary.turn > 0 && summary.pegs > 1 ? t.goodJumps(summary) : t.downTo(summary)),
    summary(summary) {
      const { turn, played, pegs, wasted } = summary;
      if (turn < 0) return t.neverWinnable(summary);
      if (turn < played) return t.turningPoint({ ...summary, jump: turn + 1 });
      if (pegs > 1) return t.unfinished();
      return wasted > 0 ? t.wonSlowly(summary) : t.noMistake(summary);
    },
    mistake(reason) {
      if ('cost' in reason) return WASTES[reason.kind](reason);
      return reason.fewest ? t.leavesPegs({ fewest: reason.fewest }) : LOSSES[reason.kind](reason);
    },
  },
  judge: (outlook) => t.secondTry({ outlook }),
  puzzleGoal: (turns) => t.puzzleGoal({ turns }),
};

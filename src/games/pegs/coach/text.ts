import type { CoachText } from '../../../core/contract/coach-text';
import * as t from '../locales/coach';
import type { State } from '../rules';
import type { PegsAnswers } from '.';

const HINTS = { goal: t.goal, win: t.win, fewest: t.fewest, lost: t.lost, unsure: t.unsure };
const LOSSES = {
  stuck: t.stuck,
  wrongHole: t.wrongHole,
  stranded: t.stranded,
  cutOff: t.cutOff,
  rivals: t.rivals,
  leftOver: t.leftOver,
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
    if (reason.target) return (reason.target.isProven ? t.fewestMoves : t.fewMoves)({ ...reason, ...reason.target });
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
    summary(summary) {
      const { turn, played, pegs, wasted } = summary;
      if (turn < 0) return t.hopeless(summary);
      if (turn < played) return turn === 0 ? t.lostAtOnce(summary) : t.turningPoint({ ...summary, jump: turn + 1 });
      if (pegs > 1) return t.unfinished();
      return wasted > 0 ? t.wonSlowly(summary) : t.noMistake(summary);
    },
    mistake: (reason) => ('cost' in reason ? WASTES[reason.kind](reason) : LOSSES[reason.kind](reason)),
  },
  judge: (outlook) => t.secondTry({ outlook }),
  puzzleGoal: (turns) => t.puzzleGoal({ turns }),
};

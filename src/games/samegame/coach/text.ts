import { parseCell } from '../../../core/cell';
import type { CoachText } from '../../../core/contract/coach-text';
import { formatScore } from '../../../text/format';
import * as t from '../locales/coach';
import { colourName, groupName, par as parLabel } from '../locales/game';
import type { State } from '../rules';
import { groupAt } from '../rules/board';
import type { Tiles } from './hint';
import type { SameGameAnswers } from './review';

/** For a line that does not clear the board, by whether another does. */
const WITHOUT_CLEAR = { winnable: t.bestGivesUpClear, unwinnable: t.unclearable, unknown: t.best };

const AIMS = { joining: t.joins, saving: t.saves };

const PRAISE = {
  cleared: t.cleared,
  par: t.parReached,
  largest: t.largest,
  keptClear: t.keptClear,
  noMoves: t.noMoves,
};

const REASONS = {
  lastOfShape: t.lastOfShape,
  alone: t.alone,
  needed: t.needed,
  falls: t.apart,
  closes: t.apart,
  waiting: t.waiting,
  split: t.split,
  gathers: t.gathers,
  clear: t.clearLost,
  cost: t.cost,
};

const named = ({ shape, size }: Tiles): { size: number; colours: string } => ({ size, colours: colourName({ shape }) });

export const coachText: CoachText<SameGameAnswers, State> = {
  describe({ board }, [cell]) {
    const group = groupAt(board, parseCell(cell));
    return t.describe({ group: groupName({ shape: board.cells[group[0]], size: group.length }), cell });
  },
  hint({ group, aim, score, proven, clears, outlook, par }) {
    if (!group) return t.noGroups();
    const isShort = par !== undefined && score < par;
    let outcome = par ? t.best : WITHOUT_CLEAR[outlook];
    if (isShort) outcome = t.bestBelowPar;
    else if (clears) outcome = t.bestClears;
    const advice = aim ? AIMS[aim.why](named(aim)) : t.take(named(group));
    return `${advice} ${outcome({ proven, score: formatScore(score) })}`;
  },
  par: (score) => ({ label: parLabel(), text: formatScore(score) }),
  review: {
    measure: t.measure,
    praise: ({ praise }) => PRAISE[praise.why](praise),
    summary({ score, best, proven, par }) {
      const figures = { proven, score: formatScore(score), best: formatScore(best) };
      if (score >= best) return t.matchedBest(figures);
      // A second figure from the coach would be at odds with the par that was shown.
      return par === undefined || par === best
        ? t.belowBest(figures)
        : t.againstPar({ ...figures, par: formatScore(par) });
    },
    mistake(reason) {
      const text = REASONS[reason.why]({ ...reason, ...named(reason), cost: formatScore(reason.cost) });
      const saysSo = reason.why === 'clear' || reason.why === 'lastOfShape';
      return reason.losesClear && !saysSo ? `${text} ${t.lostClear()}` : text;
    },
  },
  judge(reason) {
    if (!('score' in reason)) return reason.why === 'sameMove' ? t.sameMove() : t.notAGroup();
    const values = { proven: reason.proven, score: formatScore(reason.score), best: formatScore(reason.best) };
    return reason.why === 'good' ? t.goodMove(values) : t.worseMove(values);
  },
  puzzleGoal: (turns) => t.puzzleGoal({ turns }),
};

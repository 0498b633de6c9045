import { cellAt, parseCell } from '../../../core/cell';
import type { Journey, Lesson, StarProgress } from '../../../core/contract/journey';
import { formatCount } from '../../../text/format';
import { groupName } from '../locales/game';
import { scoring } from '../../../text/star-progress';
import * as t from '../locales/journey';
import { CLEARING_BONUS, type State, scoreOf } from '../rules';
import { groupAt, tilesLeft } from '../rules/board';
import stops from './stops.json';

/** By the stop's number. */
const LESSONS: Readonly<Record<number, Lesson>> = {
  1: { text: t.tapLesson, turns: 3 },
  2: { text: t.aloneLesson, turns: 1 },
  3: { text: t.orderLesson, turns: 1 },
  11: { text: t.fallsLesson, turns: 2 },
  21: { text: t.closingLesson, turns: 2 },
  31: { text: t.savingLesson, turns: 3 },
  41: { text: t.rescueLesson, turns: 3 },
  51: { text: t.parLesson, turns: 1 },
};

const clearedPart = ({ board }: State, start: State): number => 1 - tilesLeft(board) / tilesLeft(start.board);

/** Every mark takes a cleared board, whose bonus would swamp the meter. So it fills with the points from groups. */
function towardsMark(state: State, mark: number, start: State): StarProgress | undefined {
  const fromGroups = scoring(Number(state.earned), mark, CLEARING_BONUS);
  if (!state.par) return fromGroups;
  // Here the goal is a score, and clearing is still to do.
  return { part: clearedPart(state, start) * Math.min(1, fromGroups?.part ?? 1), figure: formatCount(mark) };
}

export const journey: Journey<State> = {
  stops,
  ideas: [t.orderIdea, t.fallsIdea, t.closingIdea, t.savingIdea, t.rescueIdea, t.parIdea],
  lessons: Object.fromEntries(stops.map(({ id }, index) => [id, LESSONS[index + 1]])),
  seconds: { turn: 4, daily: 90 },
  demonstrate({ board }, [move]) {
    const group = groupAt(board, parseCell(move));
    const cells = group.map((index) => cellAt(board, index));
    const name = groupName({ shape: board.cells[group[0]], size: group.length });
    return { touches: [{ cell: cells[0] }], cells, text: t.demonstration({ group: name, cell: move }) };
  },
  goalPart: (state, start) => (state.par ? Number(scoreOf(state)) / state.par : clearedPart(state, start)),
  towardsMark,
  formatMark: (_, mark, stars) => t.mark({ mark: formatCount(mark), stars }),
};

import { cellName } from '../../../core/cell';
import type { Journey, Lesson, Stop } from '../../../core/contract/journey';
import type { Message } from '../../../core/contract/message';
import { spending } from '../../../text/star-progress';
import * as t from '../locales/journey';
import type { State } from '../rules';
import { cellOf, GAP, goalOf, isSolved, parsePath, slide, tilesHome } from '../rules/board';
import data from './stops.json';

const stops: readonly Stop[] = data;

/** Most lessons are short enough to be shown to the end. */
function lessonAt(number: number, text: Message, turns?: number): [string, Lesson] {
  const { id, line } = stops[number - 1];
  return [id, { text, turns: turns ?? line.length }];
}

export const journey: Journey<State> = {
  stops,
  ideas: [t.idea1, t.idea2, t.idea3, t.idea4, t.idea5, t.idea6],
  lessons: Object.fromEntries([
    lessonAt(1, t.slide),
    lessonAt(2, t.turn),
    lessonAt(3, t.run),
    lessonAt(11, t.oneTile),
    lessonAt(21, t.lastTwo),
    lessonAt(31, t.lastRows),
    lessonAt(41, t.shortest, 3),
    lessonAt(51, t.corner),
  ]),
  seconds: { turn: 3, daily: 70 },
  starsToPass: 2,
  demonstrate(state, [move]) {
    // The gap ends where the pushed tile began, and that tile goes one cell towards where the gap was.
    const path = parsePath(move);
    const [cell, to] = [path, path.slice(1)].map((made) => cellOf(slide(state, made), GAP));
    const text = t.demonstration({ cell: cellName(cell), direction: path[0] });
    return { touches: [{ cell, to }], cells: [cell, cellOf(state, GAP)], text };
  },
  goalPart: (state) => tilesHome(state) / goalOf(state).length,
  towardsMark: (state, mark) => spending(state.moves, mark, !isSolved(state)),
  formatMark: (_, mark, stars) => t.mark({ mark, isThird: stars === 3 }),
};

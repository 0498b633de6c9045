import { type Journey, type Lesson, STOPS_IN_REGION } from '../../../core/contract/journey';
import type { Message } from '../../../core/contract/message';
import { scoring } from '../../../text/star-progress';
import * as t from '../locales/journey';
import { pointOf } from '../rules/board';
import { nameOf, parseSwap } from '../rules/notation';
import { goalPart, type State } from '../rules/state';
import stops from './stops.json';

const OPENING_LESSONS = [t.swapLesson, t.columnLesson, t.fallLesson];
const REGION_LESSONS = [t.specialsLesson, t.iceLesson, t.cratesLesson, t.luggageLesson, t.shapesLesson];

const lessonAt = (index: number, text: Message): [string, Lesson] => [stops[index].id, { text, turns: 1 }];

export const journey: Journey<State> = {
  stops,
  ideas: [t.matchIdea, t.specialsIdea, t.iceIdea, t.cratesIdea, t.luggageIdea, t.shapesIdea],
  laterLessons: [t.ivyLesson, t.beltLesson].map((text) => ({ text, turns: 1 })),
  lessons: Object.fromEntries([
    ...OPENING_LESSONS.map((text, index) => lessonAt(index, text)),
    ...REGION_LESSONS.map((text, index) => lessonAt((index + 1) * STOPS_IN_REGION, text)),
  ]),
  seconds: { turn: 7, daily: 70 },
  demonstrate(_, [move]) {
    const swap = parseSwap(move);
    if (!swap) return { touches: [], cells: [], text: '' };
    const [cell, to] = [swap.from, swap.to].map(pointOf);
    return {
      touches: [{ cell, to }],
      cells: [cell, to],
      text: t.swap({ from: nameOf(swap.from), to: nameOf(swap.to) }),
    };
  },
  goalPart,
  towardsMark: ({ score }, mark) => scoring(score, mark),
  formatMark: (_, score, stars) => t.mark({ score, stars }),
};

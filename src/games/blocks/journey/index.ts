import type { Demonstration, Journey, Lesson } from '../../../core/contract/journey';
import type { Message } from '../../../core/contract/message';
import type { Move } from '../../../core/contract/rules';
import { onBoard, placementOf, routeOf } from '../coach/placement';
import { describePlacement } from '../coach/text';
import { scoring, spending } from '../../../text/star-progress';
import * as t from '../locales/journey';
import { hasPads } from '../options';
import { cellsOf } from '../rules/pieces';
import type { Route } from '../rules/routes';
import { isRankedByPoints, linesLeft, type State } from '../rules/state';
import stops from './stops.json';
import { padTouches, touchesFor } from './touches';

/** With no buttons to point at, a lesson has to name its gestures. */
const byControls =
  (withPads: Message, withGestures: Message): Lesson['text'] =>
  (prefs) =>
    hasPads(prefs) ? withPads() : withGestures();

const LESSONS: readonly (Lesson & { readonly number: number })[] = [
  { number: 1, text: byControls(t.moveLesson, t.moveGesture), turns: 2 },
  { number: 2, text: byControls(t.rotateLesson, t.rotateGesture), turns: 2 },
  { number: 3, text: t.fillLesson, turns: 1 },
  { number: 11, text: t.digLesson, turns: 1 },
  { number: 21, text: byControls(t.holdLesson, t.holdGesture), turns: 2 },
  { number: 31, text: byControls(t.tuckLesson, t.tuckGesture), turns: 1 },
  { number: 41, text: byControls(t.spinLesson, t.spinGesture), turns: 1 },
  { number: 51, text: t.emptyLesson, turns: 1 },
];

function demonstrate(state: State, turn: readonly Move[]): Demonstration {
  const route = routeOf(state, turn) as Route;
  return {
    touches: padTouches(turn),
    chosenTouches: (prefs) => touchesFor(turn, prefs),
    cells: onBoard(state, cellsOf(route.piece)),
    text: describePlacement(placementOf(state, route)),
  };
}

export const journey: Journey<State> = {
  stops,
  ideas: [t.fillRows, t.dig, t.holdAndFour, t.tucks, t.spins, t.empty],
  lessons: Object.fromEntries(LESSONS.map(({ number, ...lesson }) => [stops[number - 1].id, lesson])),
  seconds: { turn: 9, daily: 90 },
  demonstrate,
  goalPart: (state, start) => 1 - linesLeft(state) / linesLeft(start),
  towardsMark: (state, mark) =>
    isRankedByPoints(state)
      ? scoring(state.tally.points, mark)
      : spending(state.tally.pieces, mark, state.outcome === 'playing'),
  formatMark: (state, mark, stars) => (isRankedByPoints(state) ? t.pointsMark : t.piecesMark)({ mark, stars }),
};

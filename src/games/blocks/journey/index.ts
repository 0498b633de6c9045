import type { Demonstration, Journey, Lesson } from '../../../core/contract/journey';
import type { Move } from '../../../core/contract/rules';
import { onBoard, placementOf, routeOf, singleMoves } from '../coach/placement';
import { describePlacement } from '../coach/text';
import * as t from '../locales/journey';
import { cellsOf } from '../rules/pieces';
import type { Route } from '../rules/routes';
import { isRankedByPoints, type State } from '../rules/state';
import type { Command } from '../strokes';
import stops from './stops.json';

/** No stop's line rotates anticlockwise, which has no button. */
const PADS: Readonly<Record<Move, Command>> = { L: 'left', R: 'right', D: 'down', C: 'rotate', H: 'hold', X: 'drop' };

const LESSONS: readonly (Lesson & { readonly number: number })[] = [
  { number: 1, text: t.moveLesson, turns: 2 },
  { number: 2, text: t.rotateLesson, turns: 2 },
  { number: 3, text: t.fillLesson, turns: 1 },
  { number: 11, text: t.digLesson, turns: 1 },
  { number: 21, text: t.holdLesson, turns: 2 },
  { number: 31, text: t.tuckLesson, turns: 1 },
  { number: 41, text: t.spinLesson, turns: 1 },
  { number: 51, text: t.emptyLesson, turns: 1 },
];

function demonstrate(state: State, turn: readonly Move[]): Demonstration {
  const route = routeOf(state, turn) as Route;
  return {
    touches: turn.flatMap(singleMoves).map((move) => ({ pad: PADS[move] })),
    cells: onBoard(state, cellsOf(route.piece)),
    text: describePlacement(placementOf(state, route)),
  };
}

export const journey: Journey<State> = {
  stops,
  ideas: [t.fillRows, t.dig, t.holdAndFour, t.tucks, t.spins, t.empty],
  lessons: Object.fromEntries(LESSONS.map(({ number, ...lesson }) => [stops[number - 1].id, lesson])),
  demonstrate,
  formatMark: (state, mark, stars) => (isRankedByPoints(state) ? t.pointsMark : t.piecesMark)({ mark, stars }),
};

import { cellAt } from '../../../core/cell';
import type { Journey } from '../../../core/contract/journey';
import { spending } from '../../../text/star-progress';
import * as t from '../locales/journey';
import { type State, stopScore } from '../rules';
import { holeName, jumpsFrom, legalJumps } from '../rules/board';
import { formatJump } from '../rules/notation';
import stops from './stops.json';

/** A stop's number, its lesson, and how many jumps the ghost finger shows. */
const LESSONS = [
  [1, t.jumpLesson, 2],
  [2, t.againLesson, 3],
  [3, t.gatherLesson, 2],
  [11, t.threeLesson, 3],
  [21, t.ellLesson, 6],
  [31, t.chainLesson, 3],
  [41, t.triangleLesson, 2],
  [51, t.englishLesson, 1],
] as const;

/** A chain that goes on is no new move. */
const needsAnotherMove = (state: State): boolean =>
  state.outcome === 'playing' && (state.mover === undefined || jumpsFrom(state, state.mover).length === 0);

export const journey: Journey<State> = {
  stops,
  ideas: [t.jumpIdea, t.threeIdea, t.ellIdea, t.chainIdea, t.patternIdea, t.englishIdea],
  lessons: Object.fromEntries(LESSONS.map(([number, text, turns]) => [stops[number - 1].id, { text, turns }])),
  seconds: { turn: 6, daily: 100 },
  demonstrate(state, [move]) {
    const jump = legalJumps(state).find((legal) => formatJump(state, legal) === move);
    if (!jump) return { touches: [], cells: [], text: '' };
    const [from, over, to] = [jump.from, jump.over, jump.to].map((hole) => holeName(state, hole));
    const cells = [jump.from, jump.to].map((hole) => cellAt(state, hole));
    return { touches: [{ cell: cells[0], to: cells[1] }], cells, text: t.demonstration({ from, over, to }) };
  },
  goalPart: ({ jumps }, { pegs }) => jumps / (pegs - 1),
  towardsMark: (state, mark) => spending(stopScore(state), mark, needsAnotherMove(state)),
  formatMark: ({ finish }, moves, stars) => t.mark({ moves, isThird: stars === 3, hasGoalHole: finish !== undefined }),
};

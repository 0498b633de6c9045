import type { Game, Variant } from '../../core/contract/game';
import { type Prefs, SWITCH } from '../../core/contract/options';
import { BOOK_MODE, BOOK_OPTIONS } from './book-menu';
import { controls, type GestureState } from './controls';
import { dealer } from './deal';
import { display, startName } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { BOOK, isPerfect, isProblem, isScoredByMoves, rules, type State } from './rules';
import type { Jump } from './rules/board';
import { problemOf } from './rules/book';
import { BOARDS, GRADES, PATTERNS, STARTS } from './rules/starts';

const [english, ...otherBoards] = BOARDS.map(({ id }) => ({
  id,
  name: () => startName(id),
  line: () => menu.boardLine({ id }),
}));
const grades = GRADES.map((grade) => ({ value: grade, label: () => menu.gradeName({ grade }) }));
const patterns = PATTERNS.map(({ id }) => ({ value: id, label: () => startName(id) }));

function variantFor(key: string): Variant {
  const problem = problemOf(key);
  const isByMoves = isScoredByMoves({ variant: key });
  return {
    name: problem ? t.problemLabel(problem) : startName(key),
    ...(problem && { detail: startName(problem.board), isProblem: true }),
    measure: isByMoves ? t.moves() : t.pegsLeft(),
    better: 'lower',
    ranks: isByMoves ? 'wins' : 'all',
    describeTarget: isByMoves ? undefined : t.leavePegs,
  };
}

export const game: Game<State, Jump, GestureState> = {
  rules,
  dealer,
  controls,
  menu: {
    modes: [
      english,
      { id: 'puzzle', name: menu.puzzle, line: menu.puzzleLine },
      { id: 'pattern', name: menu.pattern, line: menu.patternLine },
      ...otherBoards,
      BOOK_MODE,
    ],
    dealOptions: [
      { key: 'grade', label: menu.grade, initial: 'easy', modes: ['puzzle'], choices: grades },
      { key: 'pattern', label: menu.figure, initial: 'cross', modes: ['pattern'], choices: patterns },
      ...BOOK_OPTIONS,
    ],
    options: [{ key: 'live', label: menu.live, note: menu.liveNote, initial: 'off', choices: SWITCH }],
    prefsOf(key): Prefs {
      const problem = problemOf(key);
      if (problem) return { mode: BOOK, board: problem.board, problem: key };
      if (PATTERNS.some(({ id }) => id === key)) return { mode: 'pattern', pattern: key };
      return GRADES.some((grade) => grade === key) ? { mode: 'puzzle', grade: key } : { mode: key };
    },
  },
  flow: { canUndo: () => true, positionKey: ({ cells, mover }) => `${cells} ${mover}` },
  scoring: {
    variantOf: ({ variant }) => variant,
    isFixedStart: (state) => isProblem(state) || STARTS.some(({ id }) => id === state.variant),
    variant: variantFor,
    stats: [
      { key: 'pegs', label: menu.averageLeft, over: 'mean', isHeadline: true, read: ({ pegs }) => pegs },
      {
        key: 'perfect',
        label: menu.perfectFinishes,
        over: 'total',
        isHeadline: true,
        read: (state) => Number(isPerfect(state)),
      },
      { key: 'chain', label: menu.longestChain, over: 'most', isHeadline: true, read: (state) => state.longestChain },
      { key: 'chains', label: menu.averageMoves, over: 'mean', read: ({ moves }) => moves },
    ],
  },
  display,
  coaching: ['outlook', 'rewind', 'review'],
};

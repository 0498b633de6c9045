import type { Game } from '../../core/contract/game';
import { type Prefs, SWITCH } from '../../core/contract/options';
import { controls, type GestureState } from './controls';
import { display, startName } from './display';
import * as t from './locales/game';
import { isPerfect, rules, type State, STOP } from './rules';
import type { Jump } from './rules/board';
import { BOARDS, GRADES, PATTERNS, STARTS } from './rules/starts';

const [english, ...otherBoards] = BOARDS.map(({ id }) => ({ id, name: startName(id), line: t.boardLine({ id }) }));
const grades = GRADES.map((grade) => ({ value: grade, label: t.gradeName({ grade }) }));
const patterns = PATTERNS.map(({ id }) => ({ value: id, label: startName(id) }));

export const game: Game<State, Jump, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      english,
      { id: 'puzzle', name: t.puzzle(), line: t.puzzleLine() },
      { id: 'pattern', name: t.pattern(), line: t.patternLine() },
      ...otherBoards,
    ],
    dealOptions: [
      { key: 'grade', label: t.grade(), initial: 'easy', modes: ['puzzle'], choices: grades },
      { key: 'pattern', label: t.figure(), initial: 'cross', modes: ['pattern'], choices: patterns },
    ],
    options: [{ key: 'live', label: t.live(), note: t.liveNote(), initial: 'off', choices: SWITCH }],
    prefsOf(key): Prefs {
      if (PATTERNS.some(({ id }) => id === key)) return { mode: 'pattern', pattern: key };
      return GRADES.some((grade) => grade === key) ? { mode: 'puzzle', grade: key } : { mode: key };
    },
  },
  flow: { canUndo: () => true, positionKey: ({ cells, mover }) => `${cells} ${mover}` },
  scoring: {
    variantOf: ({ variant }) => variant,
    isFixedStart: ({ variant }) => STARTS.some(({ id }) => id === variant),
    variant: (key) => ({
      name: startName(key),
      measure: key === STOP ? t.moves() : t.pegsLeft(),
      better: 'lower',
      ranks: key === STOP ? 'wins' : 'all',
      format: String,
    }),
    stats: [
      { key: 'pegs', label: t.averageLeft(), over: 'mean', isHeadline: true, read: ({ pegs }) => pegs },
      {
        key: 'perfect',
        label: t.perfectFinishes(),
        over: 'total',
        isHeadline: true,
        read: (state) => Number(isPerfect(state)),
      },
      { key: 'chain', label: t.longestChain(), over: 'most', isHeadline: true, read: (state) => state.longestChain },
      { key: 'chains', label: t.averageMoves(), over: 'mean', read: ({ moves }) => moves },
    ],
  },
  display,
  coaching: ['outlook', 'rewind', 'review'],
};

import * as errors from './locales/errors';
import type { Game } from '../../core/contract/game';
import { SWITCH } from '../../core/contract/options';
import { counted } from '../../text/format';
import { stopwatch } from '../../text/readouts';
import { controls, type GestureState } from './controls';
import { positions } from './positions';
import { rules, type State } from './rules';
import { holeName, type Jump, NO_BOARD, PEG } from './rules/board';
import { BOARDS, GRADES, PATTERNS, STARTS } from './rules/starts';

const capital = (word: string): string => `${word.charAt(0).toUpperCase()}${word.slice(1)}`;

function variantName(key: string): string {
  if (GRADES.some((grade) => grade === key)) return `${capital(key)} puzzle`;
  return STARTS.find(({ id }) => id === key)?.name ?? 'Own board';
}

function ending({ pegs, jumps, cells, finish }: State): { title: string; text: string } {
  if (pegs > 1)
    return {
      title: `${pegs} pegs left`,
      text: pegs <= 3 ? 'No jump is left. So near!' : 'No jump is left. Fewer is better, and one wins.',
    };
  if (finish === cells.indexOf(PEG))
    return { title: 'A perfect finish', text: 'You won with 1 peg left, right in the goal hole.' };
  return {
    title: 'You won',
    text: `1 peg left after ${counted(jumps, 'jump')}.${finish === undefined ? '' : ' Now try for the goal hole.'}`,
  };
}

export const game: Game<State, Jump, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      BOARDS[0],
      { id: 'puzzle', name: 'Puzzle', line: 'A fresh, short position that can always be won.' },
      { id: 'pattern', name: 'Pattern', line: 'The traditional figures, from cross to diamond.' },
      ...BOARDS.slice(1),
    ],
    dealOptions: [
      {
        key: 'grade',
        label: 'Grade',
        initial: 'easy',
        modes: ['puzzle'],
        choices: GRADES.map((value) => ({ value, label: capital(value) })),
      },
      {
        key: 'pattern',
        label: 'Figure',
        initial: 'cross',
        modes: ['pattern'],
        choices: PATTERNS.map(({ id, name }) => ({ value: id, label: name })),
      },
    ],
    options: [
      {
        key: 'live',
        label: 'Still winnable?',
        note: 'The coach says so after each jump. It counts as help.',
        initial: 'off',
        choices: SWITCH,
      },
    ],
  },
  flow: {
    canUndo: () => true,
    positionKey: ({ cells }) => cells,
  },
  scoring: {
    variantOf: ({ variant }) => variant,
    variant: (key) => ({ name: variantName(key), measure: 'Pegs left', better: 'lower', ranks: 'all', format: String }),
    stats: [
      { key: 'pegs', label: 'Average pegs left', over: 'mean', read: ({ pegs }) => pegs },
      {
        key: 'perfect',
        label: 'Perfect finishes',
        over: 'total',
        read: ({ pegs, cells, finish }) => Number(pegs === 1 && finish === cells.indexOf(PEG)),
      },
    ],
  },
  display: {
    help: [
      {
        title: 'The aim',
        text: 'Leave one peg. Leaving it in the goal hole, which has a gold star, is the perfect finish.',
      },
      {
        title: 'A jump',
        text: 'Drag a peg over its neighbour into the hole behind, or tap the peg and then the hole. The jumped peg goes. Jumps run across or down, and on the triangle along both slopes.',
      },
      {
        title: 'A tip',
        text: 'Clear the far corners early and keep the pegs together: one left on its own is hard to fetch back.',
      },
      { title: 'Keyboard', text: 'Arrows move around the board. Enter or Space picks a peg, and then a hole.' },
    ],
    lesson: 'Drag a peg over its neighbour into a hole.',
    errors,
    readouts: ({ pegs, jumps }, time) => [
      { label: 'Pegs', text: String(pegs) },
      { label: 'Jumps', text: String(jumps) },
      stopwatch(time),
    ],
    progress: ({ pegs }) => `${pegs} left`,
    narrate(events, state) {
      const jump = events.at(-1);
      if (!jump) return undefined;
      const [from, over, to] = [jump.from, jump.over, jump.to].map((index) => holeName(state, index));
      return { text: '', detail: `${from} jumped ${over} to ${to}. ${counted(state.pegs, 'peg')} left.` };
    },
    cue: (events) => (events.length > 0 ? { name: 'land' } : undefined),
    ending,
    thumbnail: ({ width, height, cells }) => ({
      width,
      height,
      cells: Array.from(cells, (cell) =>
        cell === NO_BOARD ? undefined : { colour: positions.look(cell).colour, round: true },
      ),
    }),
  },
  coaching: ['rewind', 'review'],
};

import type { Option } from '../../core/contract/options';
import { startName } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { BOOK } from './rules';
import { CENTRAL_GAME, CENTRAL_RECORD, type Problem, PROBLEMS } from './rules/book';
import { BOARDS } from './rules/starts';

const labelOf = (problem: Problem): string =>
  problem.id === CENTRAL_GAME ? t.centralLabel({ ...problem, record: CENTRAL_RECORD }) : t.problemLabel(problem);

export const BOOK_MODE = { id: BOOK, name: menu.book, line: menu.bookLine, isRare: true };

export const BOOK_OPTIONS: readonly Option[] = [
  {
    key: 'board',
    label: menu.board,
    initial: BOARDS[0].id,
    modes: [BOOK],
    choices: BOARDS.map(({ id }) => ({ value: id, label: () => startName(id) })),
  },
  {
    key: 'problem',
    label: menu.problem,
    initial: CENTRAL_GAME,
    modes: [BOOK],
    isBook: true,
    choices: PROBLEMS.map((problem) => ({
      value: problem.id,
      label: () => labelOf(problem),
      when: { board: problem.board },
    })),
  },
];

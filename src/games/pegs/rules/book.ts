import type { Prefs } from '../../../core/contract/options';
import { unwrap } from '../../../core/result';
import { type Board, HOLE, holeName, NO_BOARD, PEG } from './board';
import { parsePosition } from './notation';
import { BOARDS } from './starts';

/** For each board, the hole to vacate and the hole to finish in. All can be solved, and none mirrors another. */
const BOOKS: Readonly<Record<string, string>> = {
  english: `d4-d4 d4-d1 d3-d3 d3-a3 d3-d6 c3-c3 c3-f3 d2-d2 d2-a5 d2-d5 c2-c2 c2-c5 c2-f5 d1-d1 d1-a4 d1-d4 d1-d7 c1-c1
    c1-c4 c1-f4 c1-c7`,
  triangle: 'a1-a1 a1-a4 a1-c5 a2-a2 a2-c3 a2-a5 a2-d5 a3-a3 a3-b2 a3-c4 a3-e5 b3-c5',
  french: 'd3-d2 d3-a5 d3-d5 d2-a3 d2-d3 d2-d6 c1-e1 c1-b4 c1-e4 c1-e7',
  diamond: 'e3-b4 e3-e7 d2-f2 d2-c5',
  wiegleb: `e5-e5 e5-e2 e4-e4 e4-e1 e4-b4 e4-e7 d4-d4 d4-d1 d4-g4 e3-e3 e3-b6 e3-e6 e3-e9 d3-d3 d3-a6 d3-d6 d3-g6 d3-d9
    e2-e2 e2-b5 e2-e5 e2-e8 d2-d2 d2-a5 d2-d5 d2-g5 d2-d8 e1-b4 e1-e4 e1-e7 d1-d1 d1-a4 d1-d4 d1-g4 d1-d7`,
};

export interface Problem {
  /** Its variant key: `english-d4-d1`. */
  readonly id: string;
  readonly board: string;
  readonly vacate: string;
  readonly finish: string;
}

export const PROBLEMS: readonly Problem[] = Object.entries(BOOKS).flatMap(([board, pairs]) =>
  pairs.split(/\s+/).map((pair) => {
    const [vacate, finish] = pair.split('-');
    return { id: `${board}-${pair}`, board, vacate, finish };
  }),
);

export const CENTRAL_GAME = 'english-d4-d4';
/** Ernest Bergholt's, of 1912. John Beasley proved in 1964 that it cannot be beaten. */
export const CENTRAL_RECORD = 18;

const BY_ID = new Map(PROBLEMS.map((problem) => [problem.id, problem]));

export const problemOf = (id: string): Problem | undefined => BY_ID.get(id);

/** The chosen problem if it is on the chosen board, and otherwise that board's first. */
export function chosenProblem({ board, problem }: Prefs): Problem {
  const book = PROBLEMS.filter((each) => each.board === board);
  return book.find(({ id }) => id === problem) ?? book.at(0) ?? PROBLEMS[0];
}

export function boardOf({ board, vacate, finish }: Problem): Board {
  const shape = unwrap(parsePosition(BOARDS.find(({ id }) => id === board)?.position ?? ''));
  const names = Array.from(shape.cells, (_, index) => holeName(shape, index));
  const cells = names.map((name, index) => {
    if (shape.cells[index] === NO_BOARD) return NO_BOARD;
    return name === vacate ? HOLE : PEG;
  });
  return { ...shape, cells: cells.join(''), finish: names.indexOf(finish) };
}

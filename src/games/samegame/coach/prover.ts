import { cellAt, cellName } from '../../../core/cell';
import type { Search } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import {
  type Board,
  collapse,
  countShapes,
  EMPTY,
  type Group,
  groupsOf,
  LONGEST_SIDE,
  MOST_SHAPES,
} from '../rules/board';

/** Each column from the floor up, and then a slash: `01/1/`. It is its own key, and is empty once cleared. */
export type Position = string;

export interface Choice {
  readonly next: Position;
  readonly size: number;
  /** Whether it leaves one tile of its shape, which can never go. */
  readonly strands: boolean;
}

const END = '/'.charCodeAt(0);
const SLICE = 500;

export function positionOf({ width, cells }: Board): Position {
  const columns = Array.from({ length: width }, () => '');
  cells.forEach((shape, index) => {
    if (shape !== EMPTY) columns[index % width] = shape + (columns[index % width] || '/');
  });
  return columns.join('');
}

/** For each place in the position being read: its character, the places beside it, and the first tile of its group. */
const [codes, left, right, owner] = Array.from({ length: 4 }, () => new Int16Array(LONGEST_SIDE * (LONGEST_SIDE + 1)));
const counts = new Int16Array(MOST_SHAPES + 1);

function flood(index: number, first: number): number {
  if (index < 0 || codes[index] !== codes[first] || owner[index] >= 0) return 0;
  owner[index] = first;
  return 1 + flood(index - 1, first) + flood(index + 1, first) + flood(left[index], first) + flood(right[index], first);
}

/** Every group that can be taken. It is the rules again, without the cost of a board's empty cells. */
export function choicesAt(position: Position): Choice[] {
  counts.fill(0);
  for (let index = 0, floor = 0, lastFloor = 0; index < position.length; index++) {
    const beside = lastFloor + index - floor;
    codes[index] = position.charCodeAt(index);
    left[index] = right[index] = owner[index] = -1;
    counts[codes[index] - END]++;
    if (codes[index] === END) {
      lastFloor = floor;
      floor = index + 1;
    } else if (beside < floor - 1) {
      left[index] = beside;
      right[beside] = index;
    }
  }
  const choices: Choice[] = [];
  for (let first = 0; first < position.length; first++) {
    const size = codes[first] === END ? 0 : flood(first, first);
    if (size < 2) continue;
    const kept: number[] = [];
    for (let index = 0, last = END; index < position.length; index++) {
      if (owner[index] !== first && (codes[index] !== END || last !== END)) kept.push((last = codes[index]));
    }
    choices.push({ next: String.fromCharCode(...kept), size, strands: counts[codes[first] - END] === size + 1 });
  }
  return choices;
}

/** Decides whether boards can be cleared by trying every line. It counts positions, so every device agrees. */
export class Prover {
  /** The positions searched so far. */
  work = 0;
  readonly #known = new Map<Position, boolean>([['', true]]);

  constructor(readonly limit = Infinity) {}

  /** Undefined once the limit is reached. */
  *canClear(board: Board): Search<boolean | undefined> {
    return [...countShapes(board).values()].includes(1) ? false : yield* this.#search(positionOf(board));
  }

  *works({ next, strands }: Choice): Search<boolean | undefined> {
    return strands ? false : yield* this.#search(next);
  }

  /** The moves that clear a board, beginning with a group that has been proven to work. */
  lineFrom(board: Board, first: Group): Move[] {
    const after = collapse(board, first).board;
    const next = groupsOf(after).find((group) => this.#known.get(positionOf(collapse(after, group).board)));
    return [cellName(cellAt(board, first[0])), ...(next ? this.lineFrom(after, next) : [])];
  }

  *#search(position: Position): Search<boolean | undefined> {
    const known = this.#known.get(position);
    if (known !== undefined || this.work >= this.limit) return known;
    if (++this.work % SLICE === 0) yield this.work / this.limit;
    for (const { next, strands } of choicesAt(position)) {
      const clears = !strands && (this.#known.get(next) ?? (yield* this.#search(next)));
      if (clears) this.#known.set(position, true);
      if (clears !== false) return clears;
    }
    this.#known.set(position, false);
    return false;
  }
}

import type { Search } from '../../../core/contract/coach';
import { type Board, countShapes, EMPTY } from '../rules/board';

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

/** Every group that can be taken. It is the rules again, several times faster on a board that is mostly empty. */
export function choicesAt(position: Position): Choice[] {
  const [codes, left, right, owner]: number[][] = [[], [], [], []];
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let index = 0, floor = 0, lastFloor = 0; index < position.length; index++) {
    const [code, beside] = [position.charCodeAt(index), lastFloor + index - floor];
    codes[index] = code;
    left[index] = right[index] = index;
    owner[index] = -1;
    counts[code - END]++;
    if (code === END) [lastFloor, floor] = [floor, index + 1];
    else if (beside < floor - 1) [left[index], right[beside]] = [beside, index];
  }
  const flood = (index: number, first: number): number => {
    if (codes[index] !== codes[first] || owner[index] >= 0) return 0;
    owner[index] = first;
    const below = index > 0 ? flood(index - 1, first) : 0;
    return 1 + below + flood(index + 1, first) + flood(left[index], first) + flood(right[index], first);
  };
  const choices: Choice[] = [];
  for (let first = 0; first < codes.length; first++) {
    const size = codes[first] === END ? 0 : flood(first, first);
    if (size < 2) continue;
    const kept: number[] = [];
    for (let index = 0, last = END; index < codes.length; index++) {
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

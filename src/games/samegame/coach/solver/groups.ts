import { LONGEST_SIDE } from '../../rules/board';
import { type Columns, countBits, MASKS, SAVED, STACKED, topBit } from './columns';

const MOST_GROUPS = (LONGEST_SIDE * LONGEST_SIDE) / 2;
const COLUMN_SLOTS = 32;

/** A move is one tile of a group: its column and its height. */
export const columnOf = (move: number): number => move >> 5;
export const heightOf = (move: number): number => move & 31;

/** The groups of one board, in arrays that are used again for the next. */
export class Groups {
  count = 0;
  readonly moves = new Int32Array(MOST_GROUPS);
  readonly shapes = new Int32Array(MOST_GROUPS);
  readonly sizes = new Int32Array(MOST_GROUPS);
  /** The columns that each spans. */
  readonly firsts = new Int32Array(MOST_GROUPS);
  readonly lasts = new Int32Array(MOST_GROUPS);
  /** Where each one's masks begin, one for each of those columns. */
  readonly #starts = new Int32Array(MOST_GROUPS + 1);
  readonly #masks = new Int32Array(2 * MOST_GROUPS);
  readonly #filling = new Int32Array(COLUMN_SLOTS);
  readonly #seen = new Int32Array(COLUMN_SLOTS);
  /** By column: the tiles that are like the one above, and like the one to the right. */
  readonly #stacked = new Int32Array(COLUMN_SLOTS);
  readonly #sideBySide = new Int32Array(COLUMN_SLOTS);

  constructor(
    readonly columns: Columns,
    readonly width: number,
  ) {}

  /** Leaves out those that begin over `span` columns past the first, and with `saving`, the saved shape's. */
  findAll(row: Int32Array, saving: boolean, span = COLUMN_SLOTS): void {
    const { columns, width } = this;
    const seen = this.#seen;
    this.count = 0;
    for (let x = 1; x <= width; x++) {
      const column = row[x];
      seen[x] = saving ? columns.words[column + MASKS + SAVED] : 0;
      this.#stacked[x] = columns.words[column + STACKED];
      this.#sideBySide[x] = columns.sideBySide(column, row[x + 1]);
    }
    for (let x = 1; x <= width; x++) {
      if (this.count > 0 && x > this.firsts[0] + span) break;
      for (let rest = (this.#stacked[x] | this.#sideBySide[x]) & ~seen[x]; rest !== 0; rest &= ~seen[x]) {
        const y = topBit(rest);
        this.shapes[this.count] = columns.shapeAt(row[x], y);
        this.#flood(x, y);
      }
    }
  }

  /** Plays a group on a copy of its board. Returns the last column that has changed. */
  remove(row: Int32Array, group: number): number {
    const { columns, width } = this;
    const last = this.lasts[group];
    let to = this.firsts[group];
    for (let x = to, mask = this.#starts[group]; x <= last; x++, mask++) {
      const column = columns.without(row[x], this.#masks[mask]);
      if (column !== 0) row[to++] = column;
    }
    if (to > last) return last;
    for (let x = last + 1; x <= width; x++) row[to++] = row[x];
    while (to <= width) row[to++] = 0;
    return width;
  }

  /** A column at a time, from the group's first. `pending` has a bit for each column with tiles yet to spread. */
  #flood(first: number, y: number): void {
    const filling = this.#filling;
    const sideBySide = this.#sideBySide;
    let last = first;
    filling[first] = 1 << y;
    for (let pending = 1 << first; pending !== 0; ) {
      const x = topBit(pending);
      const stacked = this.#stacked[x];
      let mask = filling[x];
      // A carry runs up through each stack at once. Downwards has to go step by step.
      mask |= ((mask & stacked) + stacked) ^ stacked;
      for (let down = (mask >> 1) & stacked & ~mask; down !== 0; down = (down >> 1) & stacked) mask |= down;
      filling[x] = mask;
      const left = mask & sideBySide[x - 1] & ~filling[x - 1];
      const right = mask & sideBySide[x] & ~filling[x + 1];
      filling[x - 1] |= left;
      filling[x + 1] |= right;
      pending = (pending ^ (1 << x)) | ((-left >>> 31) << (x - 1)) | ((-right >>> 31) << (x + 1));
      if (x > last) last = x;
    }
    this.#keep(first, last, y);
  }

  #keep(first: number, last: number, y: number): void {
    const group = this.count++;
    let size = 0;
    let at = this.#starts[group];
    for (let x = first; x <= last; x++) {
      const mask = this.#filling[x];
      this.#filling[x] = 0;
      this.#masks[at++] = mask;
      this.#seen[x] |= mask;
      size += countBits(mask);
    }
    this.#starts[group + 1] = at;
    this.moves[group] = (first << 5) | y;
    this.sizes[group] = size;
    this.firsts[group] = first;
    this.lasts[group] = last;
  }
}

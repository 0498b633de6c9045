import { type Board, EMPTY } from '../../rules/board';

/** The solver numbers shapes by its plan: this one is saved up for the end, and the next is gathered meanwhile. */
export const SAVED = 0;
export const GATHERED = 1;

/** The words of a column's record. Masks have bit 0 on the floor. */
export const FILLED = 0;
/** The tiles that are like the one above. */
export const STACKED = 1;
/** Four masks, one for each bit of the tiles' shapes. */
const PLANES = 2;
/** The column without its top tile, and that tile's shape. */
export const BELOW = 6;
export const TOP = 7;
/** A mask for each shape. Then, for each, the heights that its tiles can fall through while the saved shape stays. */
export const MASKS = 8;

const MEMO_BITS = 13;

const HALF = 13;
const BITS_IN = new Uint8Array(1 << HALF);
for (let mask = 1; mask < BITS_IN.length; mask++) BITS_IN[mask] = BITS_IN[mask >> 1] + (mask & 1);

/** For masks of up to 26 bits: one column, with bit 0 on the floor. */
export const countBits = (mask: number): number => BITS_IN[mask & 0x1fff] + BITS_IN[mask >> HALF];

export const topBit = (mask: number): number => 31 - Math.clz32(mask);

export const countRuns = (mask: number): number => countBits(mask & ~(mask >> 1));

/**
 * Every column that a search has met, stored once, so that a board is a short list of their addresses. Boards in a
 * beam share nearly all their columns, and whatever is worked out about one can be remembered by its address.
 * The records form a trie from the floor up, whose root, at 0, is the empty column.
 */
export class Columns {
  words = new Int32Array(1 << 14);
  /** The address of the next new column. */
  end: number;
  readonly reachesAt: number;
  readonly #childrenAt: number;
  readonly #stride: number;
  /** Recent answers of `without`: column, mask, result. */
  readonly #memo = new Int32Array(3 << MEMO_BITS);

  constructor(readonly shapes: number) {
    this.reachesAt = MASKS + shapes;
    this.#childrenAt = MASKS + 2 * shapes;
    this.end = this.#stride = MASKS + 3 * shapes;
  }

  /** The board's columns, from 1, with an empty one at each end. `order` lists its shapes in the solver's order. */
  read({ width, height, cells }: Board, order: readonly number[]): Int32Array {
    const row = new Int32Array(width + 2);
    for (let index = width * height - 1; index >= 0; index--) {
      const x = (index % width) + 1;
      if (cells[index] !== EMPTY) row[x] = this.#withTop(row[x], order.indexOf(cells[index]));
    }
    return row;
  }

  shapeAt(column: number, y: number): number {
    const { words } = this;
    const at = column + PLANES;
    const low = ((words[at] >> y) & 1) | (((words[at + 1] >> y) & 1) << 1);
    return low | (((words[at + 2] >> y) & 1) << 2) | (((words[at + 3] >> y) & 1) << 3);
  }

  /** The heights at which two columns hold like tiles. */
  sideBySide(left: number, right: number): number {
    const { words } = this;
    let alike = words[left + FILLED] & words[right + FILLED];
    for (let plane = PLANES; plane < BELOW; plane++) alike &= ~(words[left + plane] ^ words[right + plane]);
    return alike;
  }

  /** The column once the masked tiles have gone and the rest have fallen. */
  without(column: number, mask: number): number {
    const memo = this.#memo;
    const slot = 3 * (Math.imul(Math.imul(column, 0x85ebca6b) + mask, 0x9e3779b1) >>> (32 - MEMO_BITS));
    if (memo[slot] !== column || memo[slot + 1] !== mask) {
      memo[slot] = column;
      memo[slot + 1] = mask;
      memo[slot + 2] = this.#rebuilt(column, mask);
    }
    return memo[slot + 2];
  }

  #rebuilt(column: number, mask: number): number {
    if (mask === 0) return column;
    const top = 1 << topBit(this.words[column + FILLED]);
    const below = this.#rebuilt(this.words[column + BELOW], mask & ~top);
    return mask & top ? below : this.#withTop(below, this.words[column + TOP]);
  }

  #withTop(below: number, shape: number): number {
    return this.words[below + this.#childrenAt + shape] || this.#add(below, shape);
  }

  #add(below: number, shape: number): number {
    const column = this.end;
    this.end += this.#stride;
    if (this.end > this.words.length) this.#grow();
    const { words } = this;
    for (let word = 0; word < this.#childrenAt; word++) words[column + word] = words[below + word];
    const top = words[below + FILLED] + 1;
    words[column + FILLED] |= top;
    words[column + STACKED] |= (top >> 1) & words[below + MASKS + shape];
    for (let plane = 0; plane < 4; plane++) if ((shape >> plane) & 1) words[column + PLANES + plane] |= top;
    words[column + BELOW] = below;
    words[column + TOP] = shape;
    words[column + MASKS + shape] |= top;
    words[column + this.reachesAt + shape] |= 2 * top - (1 << countBits(words[below + MASKS + SAVED]));
    words[below + this.#childrenAt + shape] = column;
    return column;
  }

  #grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
  }
}

import { KINDS, type Kind, kicksOf, type Piece, shapeOf } from '../../rules/pieces';
import { entering, WIDTH } from '../../rules/stack';
import { STOP_HEIGHT } from '../../rules/state';

/** A stack as one word a row, from the floor up, with bit 0 on the left. */
export type Rows = readonly number[];

export const FULL_ROW = (1 << WIDTH) - 1;

/** Where a piece can lock, and whether it can get there by a T-spin. */
export interface Place {
  readonly piece: Piece;
  readonly isSpin: boolean;
}

/** A piece's box may stick out this far to the left, so bit `x + MARGIN` stands for a box at `x`. */
const MARGIN = 2;
const WALLS = ~(FULL_ROW << MARGIN);
/** Above the highest box that a piece in a stop can be kicked to. */
const LEVELS = STOP_HEIGHT + 8;
const TURNS = [0, 1, 2, 3];

const kicksFrom = (kind: Kind, turn: number): Piece[][] =>
  kind === 'O' ? [] : [1 as const, -1 as const].map((direction) => kicksOf({ kind, turn, x: 0, y: 0 }, direction));
const KICKS = Object.fromEntries(KINDS.map((kind) => [kind, TURNS.map((turn) => kicksFrom(kind, turn))]));

// For each level and turn, the boxes where the piece fits, that it reaches, and that it reaches by a rotation.
const [fitting, reached, turned] = [0, 1, 2].map(() => new Int32Array(4 * LEVELS));

const shifted = (boxes: number, right: number): number => (right < 0 ? boxes >>> -right : boxes << right);

function blockedAt(rows: Rows, y: number): number {
  if (y < 0) return -1;
  return y < rows.length ? (rows[y] << MARGIN) | WALLS : WALLS;
}

function findFits(rows: Rows, kind: Kind): void {
  for (const turn of TURNS) {
    const shape = shapeOf(kind, turn);
    for (let y = 0; y < LEVELS; y++) {
      let blocked = 0;
      if (y > rows.length + 4) blocked = ~fitting[4 * (y - 1) + turn];
      else for (const cell of shape) blocked |= blockedAt(rows, y - cell.y) >> cell.x;
      fitting[4 * y + turn] = ~blocked;
    }
  }
}

/** Marks these boxes as reached, and all that can be reached from them. */
function spread(kind: Kind, turn: number, y: number, boxes: number): void {
  const at = 4 * y + turn;
  let fresh = boxes & fitting[at] & ~reached[at];
  if (fresh === 0) return;
  for (let before = 0; before !== fresh; fresh |= ((fresh << 1) | (fresh >>> 1)) & fitting[at]) before = fresh;
  reached[at] |= fresh;
  if (y > 0) spread(kind, turn, y - 1, fresh);
  for (const kicks of KICKS[kind][turn]) {
    let waiting = fresh;
    for (let index = 0; index < kicks.length && waiting !== 0; index++) {
      const kick = kicks[index];
      if (y + kick.y < 0 || y + kick.y >= LEVELS) continue;
      const to = 4 * (y + kick.y) + kick.turn;
      const kicked = shifted(waiting, kick.x) & fitting[to];
      waiting &= ~shifted(kicked, -kick.x);
      turned[to] |= kicked;
      spread(kind, kick.turn, y + kick.y, kicked);
    }
  }
}

/** The boxes of a T that have three corners filled. */
function cornered(rows: Rows, y: number): number {
  const top = blockedAt(rows, y);
  const bottom = blockedAt(rows, y - 2);
  return (top & (top >> 2) & (bottom | (bottom >> 2))) | (bottom & (bottom >> 2) & (top | (top >> 2)));
}

/** The resting boxes that no earlier turn covers: an I, S or Z fills the same cells after a half turn. */
function restingAt(kind: Kind, turn: number, y: number): number {
  const resting = reached[4 * y + turn] & ~(y > 0 ? fitting[4 * (y - 1) + turn] : 0);
  if (turn < 2 || !'ISZ'.includes(kind)) return resting;
  return resting & ~(turn === 2 ? reached[4 * (y - 1)] : reached[4 * y + 1] << 1);
}

/** Every place that a new piece can reach in a stop's well. It works on all ten columns at once, for the search's sake. */
export function placesFor(rows: Rows, kind: Kind): Place[] {
  const places: Place[] = [];
  findFits(rows, kind);
  reached.fill(0);
  turned.fill(0);
  const entry = entering([], kind, STOP_HEIGHT);
  const box = 1 << (entry.x + MARGIN);
  // Over a low stack a piece can take any column and turn, so the empty rows need no search.
  if (rows.length + 4 < entry.y) for (const turn of kind === 'O' ? [0] : TURNS) spread(kind, turn, rows.length + 3, -1);
  else if (fitting[4 * (entry.y + 1)] & box) spread(kind, 0, fitting[4 * entry.y] & box ? entry.y : entry.y + 1, box);
  for (let y = 0; y < Math.min(LEVELS, rows.length + 4); y++) {
    for (const turn of TURNS) {
      const spins = kind === 'T' ? turned[4 * y + turn] & cornered(rows, y) : 0;
      for (let boxes = restingAt(kind, turn, y); boxes !== 0; boxes &= boxes - 1) {
        const lowest = boxes & -boxes;
        places.push({ piece: { kind, turn, x: 31 - Math.clz32(lowest) - MARGIN, y }, isSpin: (spins & lowest) !== 0 });
      }
    }
  }
  return places;
}

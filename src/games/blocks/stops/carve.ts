import type { Random } from '../../../core/random';
import { FULL_ROW, type Place, placesFor, type Rows } from '../coach/stop/places';
import { rowsOf } from '../coach/stop/situation';
import { placeKey } from '../coach/stop/routes';
import { cellsOf, KINDS, moved, type Piece } from '../rules/pieces';
import { WIDTH } from '../rules/stack';
import { isStraightDrop } from './players';

/** Rows with pieces cut out of them. Putting the pieces back, last cut first, fills the rows again. */
export interface Band {
  readonly rows: Rows;
  /** In the order of play. */
  readonly pieces: readonly Piece[];
}

const TRIES_A_CUT = 400;

const isFilled = (rows: Rows, x: number, y: number): boolean =>
  x < 0 || x >= WIDTH || y < 0 || ((rows[y] ?? 0) & (1 << x)) !== 0;

const collides = (rows: Rows, piece: Piece): boolean => cellsOf(piece).some(({ x, y }) => isFilled(rows, x, y));

/** Low hills to stand on the rows, so that no two stops have the same outline. */
export function hills(random: Random): Rows {
  const rows = [0, 0];
  for (let x = 0; x < WIDTH; ) {
    const width = 2 + random.below(2);
    const height = random.pick([0, 0, 1, 1, 2]);
    for (let y = 0; y < height; y++) rows[y] |= (((1 << width) - 1) << x) & FULL_ROW;
    x += width;
  }
  return rows;
}

export const drawnRows = (drawing: string): Rows => rowsOf(drawing.split('/').reverse());

/** Whether the piece gets back into its hole in the way that the cut's letter asks. */
function suits(cut: string, rows: Rows, piece: Piece): boolean {
  const place: Place = { piece, isSpin: false };
  const isStraight = isStraightDrop(rows, place);
  if (!collides(rows, moved(piece, 0, -1))) return false;
  if (cut === 'd' || cut === 'I') return isStraight;
  const slides = [-1, 1].some((side) => !collides(rows, moved(piece, side, 0)));
  if (isStraight || slides !== (cut === 't')) return false;
  const key = placeKey(place);
  return placesFor(rows, piece.kind).some(
    (other) => placeKey({ ...other, isSpin: false }) === key && (cut !== 'T' || other.isSpin),
  );
}

function cutOne(rows: Rows, height: number, cut: string, overflow: number, random: Random): Band | undefined {
  for (let tries = 0; tries < TRIES_A_CUT; tries++) {
    const kind = cut === 'I' || cut === 'T' ? cut : random.pick(KINDS);
    const piece = { kind, turn: random.below(4), x: random.below(WIDTH + 1) - 2, y: random.below(height + 2) };
    const cells = cellsOf(piece);
    if (cells.some(({ x, y }) => x < 0 || x >= WIDTH || y < 0 || (y < height && !isFilled(rows, x, y)))) continue;
    if (cells.filter(({ y }) => y >= height).length > overflow) continue;
    if ((cut === 'I' || cut === 'T') && new Set(cells.map(({ y }) => Math.min(y, height - 1))).size < height) continue;
    const after = rows.map((row, y) =>
      cells.reduce((word, cell) => (cell.y === y ? word & ~(1 << cell.x) : word), row),
    );
    if (suits(cut, after, piece)) return { rows: after, pieces: [piece] };
  }
  return undefined;
}

/**
 * `plan` is a number of full rows and then the cuts: `d` for a piece that drops straight, `t` for one that slides
 * under a ledge, `s` for one that spins in, `I` for a shaft and `T` for a T-spin's slot. Each may stick out above the
 * rows by `overflow` cells.
 */
export function carve(plan: string, top: Rows, overflow: number, random: Random): Band | undefined {
  const height = Number(plan[0]);
  let band: Band = { rows: [...Array<number>(height).fill(FULL_ROW), ...top], pieces: [] };
  for (const cut of plan.slice(1)) {
    const next = cutOne(band.rows, height, cut, overflow, random);
    if (!next) return undefined;
    band = { rows: next.rows, pieces: [...next.pieces, ...band.pieces] };
  }
  return band.rows.includes(FULL_ROW) ? undefined : { ...band, rows: band.rows.filter((row) => row !== 0) };
}

/** Whether every cell is joined to the floor. */
export function isGrounded(rows: Rows): boolean {
  const joined = rows.map((row, y) => (y === 0 ? row : 0));
  for (let pass = 0; pass < WIDTH; pass++) {
    rows.forEach((row, y) => {
      joined[y] |= row & ((joined[y] << 1) | (joined[y] >> 1) | (joined[y - 1] ?? 0) | (joined[y + 1] ?? 0));
    });
  }
  return joined.every((row, y) => row === rows[y]);
}

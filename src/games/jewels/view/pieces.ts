import { overshoot } from '../../../board/easing';
import { endOf, poseAt, type Waypoint, waypoint } from '../../../board/tracks';
import { contains, indexOf, type Point, type Size, sameCell } from '../../../core/cell';
import type { GestureState } from '../controls';
import { type Board, CELLS, type Cell, canSwap, EMPTY, HOLE, isLoose, LUGGAGE } from '../rules/board';
import { pointOf, SIZE, type Swap } from '../rules/board';
import { type JewelsEvent, type WaveEvent } from '../rules/state';
import { carry, dropOut, fall, goOff, merge, type Piece, pop, spring, springUp } from './paths';
import { type Staging, stagingOf } from './staging';

const DEAL = { duration: 220, perCell: 14 };

const OVERGROWN_MS = 320;

const stillAt = (cell: Cell): Piece => ({ jewel: EMPTY, path: [waypoint(0, pointOf(cell))] });

function wayOut({ bursts }: WaveEvent, { jewel }: Piece, cell: Cell): typeof pop {
  if (jewel === LUGGAGE) return dropOut;
  return bursts.some((burst) => burst.cell === cell) ? goOff : pop;
}

/** The jewels on the board, and the paths that events send them along. */
export class Pieces {
  byCell: Piece[] = CELLS.map(stillAt);
  removed: Piece[] = [];
  readonly #middle: Point;

  constructor({ width, height }: Size) {
    this.#middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  }

  /** They drop into place, from the top left corner on. */
  deal(now: number): void {
    this.byCell.forEach((piece, cell) => {
      const { x, y } = pointOf(cell);
      const start = now + DEAL.perCell * (x + y);
      piece.path = [waypoint(start, { x, y: y - 0.5 }, 0), waypoint(start + DEAL.duration, { x, y }, 1, overshoot)];
    });
  }

  /** Returns the staging of the last wave, if there is one. */
  show(board: Board, events: readonly JewelsEvent[], now: number): Staging | undefined {
    this.removed = this.removed.filter((piece) => endOf(piece.path).time > now);
    // An undo may come in the middle of a fall.
    if (events.length === 0 && board.some((jewel, cell) => jewel !== this.byCell[cell].jewel))
      this.byCell = CELLS.map(stillAt);
    let swap: Swap | undefined;
    let staging: Staging | undefined;
    for (const event of events) {
      if (event.kind === 'wave') staging = this.#clear(event, swap, now);
      if (event.kind === 'carry') this.#carry(event.sources, now);
      if (event.kind === 'spread') this.#overgrow(event.cell, now);
      if (event.kind === 'shuffle') this.#scatter(now);
      swap = event.kind === 'swap' ? event : undefined;
    }
    for (const cell of CELLS) this.byCell[cell].jewel = board[cell];
    return staging;
  }

  /** When the last of them comes to rest. */
  get restsAt(): number {
    return Math.max(...[...this.byCell, ...this.removed].map(({ path }) => endOf(path).time));
  }

  #clear(wave: WaveEvent, swap: Swap | undefined, now: number): Staging {
    const before = [...this.byCell];
    if (swap) [before[swap.from], before[swap.to]] = [before[swap.to], before[swap.from]];
    const staging = stagingOf(wave, swap !== undefined);
    const startsAt = now + staging.startsAt;
    const fallOf = (from: Point, route: readonly Cell[]): Waypoint[] =>
      fall(from, route, now + staging.fallsAt, staging.fallPace);
    this.byCell = CELLS.map(stillAt);
    before.forEach((piece, cell) => {
      if (piece.jewel === EMPTY) return;
      const wasSwapped = cell === swap?.from || cell === swap?.to;
      const seen = poseAt(piece.path, now);
      const held = wasSwapped ? pointOf(cell) : seen;
      const opening = [waypoint(now, seen), waypoint(startsAt, held)];
      const special = wave.specials.find(({ from }) => from.includes(cell));
      const isEmptied = wave.emptied.includes(cell);
      if (special || isEmptied) {
        const leaving = special
          ? merge(pointOf(special.cell), startsAt)
          : wayOut(wave, piece, cell)(held, now + staging.hitsAt[cell]);
        this.removed.push({ ...piece, path: [...opening, ...leaving] });
      }
      if (isEmptied) return;
      const route = wave.routes.find((other) => other?.[0] === cell && isLoose(piece.jewel)) ?? [cell];
      if (special) piece.path = [...springUp(held, startsAt), ...fallOf(held, route).slice(1)];
      else if (route.length > 1 || wasSwapped) piece.path = [...opening, ...fallOf(held, route)];
      this.byCell[route[route.length - 1]] = piece;
    });
    wave.routes.forEach((route, cell) => {
      if (route && (before[route[0]]?.jewel ?? HOLE) === HOLE)
        this.byCell[cell] = { jewel: wave.board[cell], path: fallOf(pointOf(route[0]), route) };
    });
    return staging;
  }

  #carry(sources: readonly Cell[], now: number): void {
    const before = this.byCell;
    this.byCell = sources.map((from, cell) =>
      from === cell ? before[cell] : { ...before[from], path: carry(pointOf(from), pointOf(cell), now) },
    );
  }

  #overgrow(cell: Cell, now: number): void {
    const at = pointOf(cell);
    this.removed.push({ ...this.byCell[cell], path: [waypoint(now, at), waypoint(now + OVERGROWN_MS, at, 0)] });
  }

  #scatter(now: number): void {
    this.byCell.forEach((piece, cell) => {
      piece.path = [waypoint(now, this.#middle, 0.2), waypoint(now + 300 + ((cell * 37) % 64) * 5, pointOf(cell))];
    });
  }
}

const shifted = (from: Point, by: Point, part: number): Point => ({ x: from.x + by.x * part, y: from.y + by.y * part });

/** Where each pulled jewel is, and the neighbour that makes way for it. */
function pulledPlaces({ holds }: GestureState, resting: Board): Map<Cell, Point> {
  const places = new Map<Cell, Point>();
  for (const { cell, pull } of holds) {
    const from = pointOf(cell);
    const next = { x: from.x + Math.sign(pull.x), y: from.y + Math.sign(pull.y) };
    if (!contains(SIZE, next) || pull.x + pull.y === 0) continue;
    if (!isLoose(resting[cell]) || !isLoose(resting[indexOf(SIZE, next)])) continue;
    places.set(cell, shifted(from, pull, 1)).set(indexOf(SIZE, next), shifted(next, pull, -1));
  }
  return places;
}

/** Keeps the jewels at rest under the fingers that pull them, and sends them home when let go. */
export function followFingers(pieces: readonly Piece[], gesture: GestureState, resting: Board, now: number): void {
  const pulled = pulledPlaces(gesture, resting);
  for (const cell of CELLS) {
    const place = canSwap(resting[cell]) && pulled.get(cell);
    if (place) pieces[cell].path = [waypoint(now, place)];
    else if (!sameCell(endOf(pieces[cell].path), pointOf(cell))) spring(pieces[cell], now, pointOf(cell));
  }
}

/** Sends two jewels `part` of the way to each other's cells, and back. */
export function springBack(
  pieces: readonly Piece[],
  { from, to }: Swap,
  part: number,
  resting: Board,
  now: number,
): void {
  for (const cell of [from, to]) {
    const home = pointOf(cell);
    const away = pointOf(cell === from ? to : from);
    const lunge = shifted(home, { x: away.x - home.x, y: away.y - home.y }, part);
    const seen = poseAt(pieces[cell].path, now);
    const isPulledPast = Math.hypot(seen.x - home.x, seen.y - home.y) >= part;
    if (canSwap(resting[cell])) spring(pieces[cell], now, home, isPulledPast ? undefined : lunge);
  }
}

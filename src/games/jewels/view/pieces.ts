import { contains, indexOf, type Point, sameCell } from '../../../core/cell';
import type { GestureState } from '../controls';
import { BLANK, type Board, type Cell, CELLS, dropOf, pointOf, SIDE, SIZE, type Swap } from '../rules/board';
import { type JewelsEvent, pauseBeforeFall, SWAP_TIME, type WaveEvent } from '../rules/state';
import type { Effects } from './effects';
import { fall, lastWaypoint, type Piece, pop, poseAt, spring, waypoint } from './paths';

const MIDDLE = { x: (SIDE - 1) / 2, y: (SIDE - 1) / 2 };

/** The jewels on the board, and the paths that events send them along. */
export class Pieces {
  readonly byCell: Piece[] = CELLS.map((cell) => ({ jewel: 0, path: [waypoint(0, pointOf(cell))] }));
  removed: Piece[] = [];
  readonly #effects: Effects;

  constructor(effects: Effects) {
    this.#effects = effects;
  }

  show(board: Board, events: readonly JewelsEvent[], now: number): void {
    this.removed = this.removed.filter((piece) => lastWaypoint(piece).time > now);
    let swap: Swap | undefined;
    for (const event of events) {
      if (event.kind === 'wave') this.#clear(event, swap, now);
      if (event.kind === 'shuffle') this.#scatter(now);
      swap = event.kind === 'swap' ? event : undefined;
    }
    for (const cell of CELLS) this.byCell[cell].jewel = board[cell];
  }

  isMoving(now: number): boolean {
    return [...this.byCell, ...this.removed].some((piece) => lastWaypoint(piece).time > now);
  }

  #clear(wave: WaveEvent, swap: Swap | undefined, now: number): void {
    const before = [...this.byCell];
    if (swap) [before[swap.from], before[swap.to]] = [before[swap.to], before[swap.from]];
    const popsAt = now + (swap ? SWAP_TIME : 0);
    const fallsAt = popsAt + pauseBeforeFall(wave);
    this.#effects.add(wave, before, popsAt);
    before.forEach((piece, cell) => {
      const wasSwapped = cell === swap?.from || cell === swap?.to;
      const seen = poseAt(piece, now);
      const held = wasSwapped ? pointOf(cell) : seen;
      const opening = [waypoint(now, seen), waypoint(popsAt, held)];
      const special = wave.specials.find(({ from }) => from.includes(cell));
      if (wave.emptied.includes(cell)) {
        this.removed.push({ ...piece, path: [...opening, ...pop(held, popsAt, special && pointOf(special.cell))] });
        return;
      }
      const rows = dropOf(cell, wave.emptied);
      const to: Cell = cell + rows * SIDE;
      if (special) opening.push(waypoint((popsAt + fallsAt) / 2, held, 1.4));
      if (rows > 0 || wasSwapped || special) piece.path = [...opening, ...fall(held, pointOf(to), rows, fallsAt)];
      this.byCell[to] = piece;
    });
    this.#refill(wave, fallsAt);
  }

  #refill({ emptied, board }: WaveEvent, fallsAt: number): void {
    for (let x = 0; x < SIDE; x++) {
      const rows = dropOf(x, emptied) + Number(emptied.includes(x));
      for (let y = 0; y < rows; y++) {
        const cell = y * SIDE + x;
        this.byCell[cell] = { jewel: board[cell], path: fall({ x, y: y - rows }, { x, y }, rows, fallsAt) };
      }
    }
  }

  #scatter(now: number): void {
    this.byCell.forEach((piece, cell) => {
      piece.path = [waypoint(now, MIDDLE, 0.2), waypoint(now + 300 + ((cell * 37) % 64) * 5, pointOf(cell))];
    });
  }
}

/** How far towards each other two jewels get before they spring back. */
const LUNGE = 0.7;

const shifted = (from: Point, by: Point, part: number): Point => ({ x: from.x + by.x * part, y: from.y + by.y * part });

/** Where each pulled jewel is, and the neighbour that makes way for it. */
function pulledPlaces({ holds }: GestureState): Map<Cell, Point> {
  const places = new Map<Cell, Point>();
  for (const { cell, pull } of holds) {
    const from = pointOf(cell);
    const next = { x: from.x + Math.sign(pull.x), y: from.y + Math.sign(pull.y) };
    if (!contains(SIZE, next) || pull.x + pull.y === 0) continue;
    places.set(cell, shifted(from, pull, 1)).set(indexOf(SIZE, next), shifted(next, pull, -1));
  }
  return places;
}

/** Keeps the jewels at rest under the fingers that pull them, and sends them home when let go. */
export function followFingers(pieces: readonly Piece[], gesture: GestureState, resting: Board, now: number): void {
  const pulled = pulledPlaces(gesture);
  for (const cell of CELLS) {
    const place = resting[cell] === BLANK ? undefined : pulled.get(cell);
    if (place) pieces[cell].path = [waypoint(now, place)];
    else if (!sameCell(lastWaypoint(pieces[cell]), pointOf(cell))) spring(pieces[cell], now, pointOf(cell));
  }
}

export function springBack(pieces: readonly Piece[], { from, to }: Swap, resting: Board, now: number): void {
  for (const cell of [from, to]) {
    const [home, away] = [pointOf(cell), pointOf(cell === from ? to : from)];
    const lunge = shifted(home, { x: away.x - home.x, y: away.y - home.y }, LUNGE);
    const seen = poseAt(pieces[cell], now);
    const isPulledPast = Math.hypot(seen.x - home.x, seen.y - home.y) >= LUNGE;
    if (resting[cell] !== BLANK) spring(pieces[cell], now, home, isPulledPast ? undefined : lunge);
  }
}

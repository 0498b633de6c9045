import { type Board, CELLS, type Cell, dropOf, pointOf, SIDE, type Swap } from '../rules/board';
import { pauseBeforeFall } from '../rules/cascade';
import type { JewelsEvent, WaveEvent } from '../rules/state';
import { SWAP_TIME } from '../rules/timing';
import type { Effects } from './effects';
import { fall, type Piece, lastWaypoint, pop, poseAt, waypoint } from './paths';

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
    this.#effects.add(
      wave,
      before.map(({ jewel }) => jewel),
      popsAt,
    );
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
        this.byCell[y * SIDE + x] = {
          jewel: board[y * SIDE + x],
          path: fall({ x, y: y - rows }, { x, y }, rows, fallsAt),
        };
      }
    }
  }

  #scatter(now: number): void {
    this.byCell.forEach((piece, cell) => {
      piece.path = [waypoint(now, MIDDLE, 0.2), waypoint(now + 300 + ((cell * 37) % 64) * 5, pointOf(cell))];
    });
  }
}

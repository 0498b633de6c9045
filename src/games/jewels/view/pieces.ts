import { type Board, CELLS, type Cell, dropOf, pointOf, SIDE, type Swap } from '../rules/board';
import { pauseBeforeFall } from '../rules/cascade';
import type { Event, WaveEvent } from '../rules/state';
import { SWAP_TIME } from '../rules/timing';
import type { Effects } from './effects';
import { fall, type Gem, lastStop, pop, poseAt, stop } from './paths';

const MIDDLE = { x: (SIDE - 1) / 2, y: (SIDE - 1) / 2 };

/** The jewels on the board, and the paths that events send them along. */
export class Gems {
  /** By cell. */
  readonly standing: Gem[] = CELLS.map((cell) => ({ jewel: 0, path: [stop(0, pointOf(cell))] }));
  leaving: Gem[] = [];
  readonly #effects: Effects;

  constructor(effects: Effects) {
    this.#effects = effects;
  }

  show(board: Board, events: readonly Event[], now: number): void {
    this.leaving = this.leaving.filter((gem) => lastStop(gem).time > now);
    let swap: Swap | undefined;
    for (const event of events) {
      if (event.kind === 'wave') this.#break(event, swap, now);
      if (event.kind === 'shuffle') this.#scatter(now);
      swap = event.kind === 'swap' ? event : undefined;
    }
    for (const cell of CELLS) this.standing[cell].jewel = board[cell];
  }

  isMoving(now: number): boolean {
    return [...this.standing, ...this.leaving].some((gem) => lastStop(gem).time > now);
  }

  #break(wave: WaveEvent, swap: Swap | undefined, now: number): void {
    const before = [...this.standing];
    if (swap) [before[swap.from], before[swap.to]] = [before[swap.to], before[swap.from]];
    const popsAt = now + (swap ? SWAP_TIME : 0);
    const fallsAt = popsAt + pauseBeforeFall(wave);
    this.#effects.add(
      wave,
      before.map(({ jewel }) => jewel),
      popsAt,
    );
    before.forEach((gem, cell) => {
      const wasSwapped = cell === swap?.from || cell === swap?.to;
      const seen = poseAt(gem, now);
      const held = wasSwapped ? pointOf(cell) : seen;
      const opening = [stop(now, seen), stop(popsAt, held)];
      const prize = wave.prizes.find(({ from }) => from.includes(cell));
      if (wave.emptied.includes(cell)) {
        this.leaving.push({ ...gem, path: [...opening, ...pop(held, popsAt, prize && pointOf(prize.cell))] });
        return;
      }
      const rows = dropOf(cell, wave.emptied);
      const to: Cell = cell + rows * SIDE;
      if (prize) opening.push(stop((popsAt + fallsAt) / 2, held, 1.4));
      if (rows > 0 || wasSwapped || prize) gem.path = [...opening, ...fall(held, pointOf(to), rows, fallsAt)];
      this.standing[to] = gem;
    });
    this.#refill(wave, fallsAt);
  }

  #refill({ emptied, board }: WaveEvent, fallsAt: number): void {
    for (let x = 0; x < SIDE; x++) {
      const rows = dropOf(x, emptied) + Number(emptied.includes(x));
      for (let y = 0; y < rows; y++) {
        this.standing[y * SIDE + x] = {
          jewel: board[y * SIDE + x],
          path: fall({ x, y: y - rows }, { x, y }, rows, fallsAt),
        };
      }
    }
  }

  #scatter(now: number): void {
    this.standing.forEach((gem, cell) => {
      gem.path = [stop(now, MIDDLE, 0.2), stop(now + 300 + ((cell * 37) % 64) * 5, pointOf(cell))];
    });
  }
}

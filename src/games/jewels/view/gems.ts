import { addElement } from '../../../board/dom';
import { addLayer } from '../../../board/frame';
import { EASE_OUT, translation } from '../../../board/motion';
import type { Point } from '../../../core/cell';
import { type Board, CELLS, type Cell, dropOf, type Jewel, pointOf, SIDE, type Swap } from '../board';
import { pauseBeforeFall } from '../cascade';
import type { Event, WaveEvent } from '../state';
import { SWAP_TIME } from '../timing';
import { Effects } from './effects';
import { dress, drop, type Gem, place, pop, seenAt, send } from './gem';

const MIDDLE = { x: (SIDE - 1) / 2, y: (SIDE - 1) / 2 };

/** The jewels on the board. A swap, its pop and its fall are one animation a jewel, so nothing needs a timer. */
export class Gems {
  readonly #layer: HTMLElement;
  readonly #effects: Effects;
  readonly #gems: Gem[];

  constructor(field: HTMLElement) {
    this.#layer = addLayer(field, 'jewels-gems');
    this.#effects = new Effects(field);
    this.#gems = CELLS.map((cell) => this.#add(0, pointOf(cell)));
  }

  at(cell: Cell): Gem {
    return this.#gems[cell];
  }

  show(board: Board, events: readonly Event[]): void {
    let swap: Swap | undefined;
    for (const event of events) {
      if (event.kind === 'wave') this.#break(event, swap);
      if (event.kind === 'shuffle') this.#scatter();
      swap = event.kind === 'swap' ? event : undefined;
    }
    this.#gems.forEach((gem, cell) => gem.jewel !== board[cell] && dress(gem, board[cell]));
  }

  #add(jewel: Jewel, at: Point): Gem {
    const gem = { element: addElement(this.#layer, 'div'), jewel, at };
    dress(gem, jewel);
    place(gem, at);
    return gem;
  }

  #break(wave: WaveEvent, swap: Swap | undefined): void {
    const before = [...this.#gems];
    if (swap) [before[swap.from], before[swap.to]] = [before[swap.to], before[swap.from]];
    // All reads come before any write, so that styles are worked out once.
    const seen = before.map(seenAt);
    const popsAt = swap ? SWAP_TIME : 0;
    const fallsAt = popsAt + pauseBeforeFall(wave);
    this.#effects.show(
      wave,
      before.map(({ jewel }) => jewel),
      popsAt,
    );
    before.forEach((gem, cell) => {
      const wasSwapped = cell === swap?.from || cell === swap?.to;
      const held = wasSwapped ? translation(pointOf(cell)) : seen[cell];
      const opening = [
        { time: 0, transform: seen[cell], easing: EASE_OUT },
        { time: popsAt, transform: held },
      ];
      const prize = wave.prizes.find(({ from }) => from.includes(cell));
      const rows = dropOf(cell, wave.emptied);
      if (wave.emptied.includes(cell)) return pop(gem, opening, prize && pointOf(prize.cell));
      if (prize) opening.push({ time: (popsAt + fallsAt) / 2, transform: `${held} scale(1.35)` });
      if (rows > 0 || wasSwapped || prize) drop(gem, pointOf(cell + rows * SIDE), opening, held, fallsAt, rows);
      this.#gems[cell + rows * SIDE] = gem;
    });
    this.#refill(wave, fallsAt);
  }

  #refill({ emptied, board }: WaveEvent, fallsAt: number): void {
    for (const cell of CELLS) {
      const to = pointOf(cell);
      const rows = dropOf(to.x - SIDE, emptied);
      if (to.y >= rows) continue;
      const above = translation({ x: to.x, y: to.y - rows });
      this.#gems[cell] = this.#add(board[cell], to);
      drop(this.#gems[cell], to, [{ time: 0, transform: above }], above, fallsAt, rows);
    }
  }

  #scatter(): void {
    this.#gems.forEach((gem, cell) => {
      const stop = { time: 0, transform: `${translation(MIDDLE)} scale(0.2)`, easing: EASE_OUT };
      send(gem, pointOf(cell), [stop], 300 + ((cell * 37) % 64) * 5);
    });
  }
}

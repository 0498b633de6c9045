import { contains, indexOf, type Point, sameCell } from '../../../core/cell';
import { BLANK, CELLS, type Cell, pointOf, SIZE, type Swap } from '../board';
import type { Grip } from '../controls';
import { restingOf, type State } from '../state';
import { type Gem, place, spring } from './gem';
import type { Gems } from './gems';

/** How far towards each other two jewels get before they spring back. */
const LUNGE = 0.7;

const shifted = (from: Point, by: Point, part: number): Point => ({ x: from.x + by.x * part, y: from.y + by.y * part });

/** Where each pulled jewel is, and the neighbour that makes way for it. */
function pulledPlaces({ holds }: Grip): Map<Cell, Point> {
  const places = new Map<Cell, Point>();
  for (const { cell, pull } of holds) {
    const from = pointOf(cell);
    const next = { x: from.x + Math.sign(pull.x), y: from.y + Math.sign(pull.y) };
    if (!contains(SIZE, next) || pull.x + pull.y === 0) continue;
    places.set(cell, shifted(from, pull, 1)).set(indexOf(SIZE, next), shifted(next, pull, -1));
  }
  return places;
}

/** Shows what the hand is doing: jewels pressed, picked, pulled and springing back. */
export class Handling {
  readonly #gems: Gems;
  #refused: Swap | undefined;

  constructor(gems: Gems) {
    this.#gems = gems;
  }

  show(grip: Grip, state: State): void {
    if (grip.refused && grip.refused !== this.#refused) this.#springBack(grip.refused, state);
    this.#refused = grip.refused;
    const pulled = pulledPlaces(grip);
    const resting = restingOf(state);
    for (const cell of CELLS) {
      const gem = this.#gems.at(cell);
      gem.element.classList.toggle('jewels-picked', cell === grip.selected || cell === grip.early?.from);
      gem.element.classList.toggle(
        'jewels-held',
        grip.holds.some((hold) => hold.cell === cell),
      );
      if (resting[cell] !== BLANK) follow(gem, pointOf(cell), pulled.get(cell));
    }
  }

  #springBack({ from, to }: Swap, state: State): void {
    const resting = restingOf(state);
    for (const [cell, other] of [
      [from, to],
      [to, from],
    ]) {
      const [home, away] = [pointOf(cell), pointOf(other)];
      const lunge = shifted(home, { x: away.x - home.x, y: away.y - home.y }, LUNGE);
      if (resting[cell] !== BLANK) spring(this.#gems.at(cell), home, [lunge]);
    }
  }
}

function follow(gem: Gem, home: Point, pulledTo: Point | undefined): void {
  if (pulledTo) place(gem, pulledTo);
  else if (!sameCell(gem.at, home)) spring(gem, home, []);
}

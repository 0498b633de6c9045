// Where "Yours" and "Better" go.
import type { Point, Size } from '../../core/cell';
import { centreOf, type Placed } from './shapes';

const WIDTH = 68;
const HEIGHT = 24;
const MOST_CELLS_TRIED = 12;

interface Label extends Point {
  readonly role: 'yours' | 'better';
}

/** An arrow's shaft lies here. */
const between = (a: DOMRect, b: DOMRect): DOMRect => new DOMRect((a.x + b.x) / 2, (a.y + b.y) / 2, a.width, a.height);

const overlap = (a: DOMRect, b: DOMRect): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** The four places for a label next to a cell, kept within the room. */
function placesBeside(box: DOMRect, room: Size): DOMRect[] {
  const within = (length: number, most: number): number => Math.max(0, Math.min(most, length));
  const place = (x: number, y: number): DOMRect =>
    new DOMRect(within(x, room.width - WIDTH), within(y, room.height - HEIGHT), WIDTH, HEIGHT);
  const x = centreOf(box).x - WIDTH / 2;
  const y = centreOf(box).y - HEIGHT / 2;
  return [place(x, box.top - HEIGHT), place(x, box.bottom), place(box.right, y), place(box.left - WIDTH, y)];
}

/** One label for each move, beside one of its cells, wherever it hides least of any annotation or of the other label. */
export function labelsFor(placed: readonly Placed[], room: Size): Label[] {
  const taken = placed.flatMap(({ boxes }) =>
    boxes.flatMap((box, index) => [box, between(box, boxes[index - 1] ?? box)]),
  );
  const hidden = (label: DOMRect): number => taken.reduce((sum, box) => sum + overlap(label, box), 0);
  const boxesOf = (role: Label['role']): DOMRect[] =>
    placed.filter((each) => each.role === role).flatMap(({ boxes }) => boxes);
  const labelFor = (role: Label['role'], otherRole: Label['role']): Label[] => {
    const own = boxesOf(role);
    const others = boxesOf(otherRole);
    // Beside a cell that both moves use, a label could be taken for either move's.
    const apart = own.filter((box) => others.every((other) => overlap(box, other) < 1));
    const tried = (apart.length > 0 ? apart : own).slice(0, MOST_CELLS_TRIED);
    const places = tried.flatMap((box) => placesBeside(box, room));
    const best = places.sort((a, b) => hidden(a) - hidden(b)).at(0);
    if (!best) return [];
    // Hiding a label counts double.
    taken.push(best, best);
    return [{ role, ...centreOf(best) }];
  };
  return [...labelFor('better', 'yours'), ...labelFor('yours', 'better')];
}

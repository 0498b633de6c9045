import type { Point } from '../../core/cell';
import type { BoardView } from '../view';

/** Where a board and its cells are. */
export interface Geometry {
  readonly field: DOMRect;
  /** Of a place in the board's box, which need not be a whole cell. */
  readonly boxAt: (place: Point) => DOMRect;
  /** Of a cell as the rules name it. */
  readonly boxOf: (cell: Point) => DOMRect;
}

/** In CSS pixels from `origin`. It needs a layout. */
export function measure({ box, placeOf }: BoardView, origin: Point): Geometry {
  const { x, y, width, height } = box.field.getBoundingClientRect();
  const field = new DOMRect(x - origin.x, y - origin.y, width, height);
  const side = width / box.size.width;
  const boxAt = (place: Point): DOMRect => new DOMRect(field.x + place.x * side, field.y + place.y * side, side, side);
  return { field, boxAt, boxOf: (cell) => boxAt(placeOf?.(cell) ?? cell) };
}

export function moveTo({ style }: HTMLElement, { x, y }: Point): void {
  style.left = `${x}px`;
  style.top = `${y}px`;
}

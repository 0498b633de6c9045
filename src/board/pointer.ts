import type { Point, Size } from '../core/cell';
import { addShape } from './dom';
import { addLayer } from './box';

const HEAD = 0.26;

function headPath(from: Point, to: Point): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): string =>
    `${to.x - HEAD * Math.cos(angle + turn)} ${to.y - HEAD * Math.sin(angle + turn)}`;
  return `M${barb(0.7)}L${to.x} ${to.y}L${barb(-0.7)}`;
}

/** The coach's mark: an arrow, or a line with two heads, between the middles of two cells. */
export class Pointer {
  readonly #paths: SVGElement[];

  /** `inset` is how far from the first cell's middle the arrow starts, in cells. */
  constructor(
    field: HTMLElement,
    { width, height }: Size,
    readonly inset = 0,
  ) {
    const sheet = addShape(addLayer(field, 'board-pointer'), 'svg', { viewBox: `0 0 ${width} ${height}` });
    this.#paths = ['board-pointer-edge', 'board-pointer-line'].map((name) => addShape(sheet, 'path', { class: name }));
  }

  /** With fewer than two cells, hides it. */
  show(cells: readonly Point[] | undefined, heads: 1 | 2 = 1): void {
    const [from, to] = (cells ?? []).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    const start = (axis: keyof Point): number => from[axis] + this.inset * Math.sign(to[axis] - from[axis]);
    const path =
      from && to
        ? `M${start('x')} ${start('y')}L${to.x} ${to.y}${headPath(from, to)}${heads === 2 ? headPath(to, from) : ''}`
        : '';
    for (const shape of this.#paths) if (shape.getAttribute('d') !== path) shape.setAttribute('d', path);
  }
}

// An annotation as path data, in CSS pixels.
import { type Point, sameCell } from '../../core/cell';
import type { Annotation } from '../../core/contract/coach';

/** An annotation with the boxes of its cells. */
export interface Placed extends Annotation {
  readonly boxes: readonly DOMRect[];
}

interface Shape {
  readonly path: string;
  /** An arrow's heads, which are never dotted. */
  readonly heads: string;
}

/** In cells. Two arrows along one line lie a little apart, so that both are seen. */
const ASIDE = { hint: 0, yours: -0.07, better: 0.07, concerned: 0.07 };
const BARB_ANGLE = 0.7;

export const centreOf = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

function headPath(from: Point, to: Point, size: number): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): string =>
    `${to.x - size * Math.cos(angle + turn)} ${to.y - size * Math.sin(angle + turn)}`;
  return `M${barb(BARB_ANGLE)}L${to.x} ${to.y}L${barb(-BARB_ANGLE)}`;
}

function arrowOf({ shape, role, boxes }: Placed): Shape {
  const cell = boxes[0].width;
  const aside = cell * ASIDE[role];
  const points = boxes.map(centreOf).map(({ x, y }) => ({ x: x + aside, y: y + aside }));
  const path = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  if (points.length < 2) return { path, heads: '' };
  const size = role === 'hint' ? cell * 0.26 : Math.min(18, cell * 0.3);
  const [before, last] = points.slice(-2);
  const tail = shape === 'swap' ? headPath(points[1], points[0], size) : '';
  return { path, heads: headPath(before, last, size) + tail };
}

function outlinePath({ cells, boxes }: Placed): string {
  const edges = cells.map(({ x, y }, index) => {
    const { left, top, right, bottom } = boxes[index];
    const unlessJoined = (dx: number, dy: number, edge: string): string =>
      cells.some((other) => sameCell(other, { x: x + dx, y: y + dy })) ? '' : edge;
    return (
      unlessJoined(0, -1, `M${left} ${top}H${right}`) +
      unlessJoined(0, 1, `M${left} ${bottom}H${right}`) +
      unlessJoined(-1, 0, `M${left} ${top}V${bottom}`) +
      unlessJoined(1, 0, `M${right} ${top}V${bottom}`)
    );
  });
  return edges.join('');
}

function ringPath(box: DOMRect): string {
  const { x, y } = centreOf(box);
  const radius = box.width * 0.46;
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export function shapeOf(placed: Placed): Shape {
  if (placed.shape === 'rings') return { path: placed.boxes.map(ringPath).join(''), heads: '' };
  if (placed.shape === 'outline') return { path: outlinePath(placed), heads: '' };
  return arrowOf(placed);
}

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardView } from '../../../board/view';
import { cellName, type Point, sameCell } from '../../../core/cell';
import type { Mark } from '../../../core/contract/coach';
import * as t from '../../../locales/watch';
import './marks.css';

interface Placed {
  readonly role: Mark['role'];
  readonly path: string;
  /** Where its label may stand, the best place first. */
  readonly labels: readonly Point[];
}

type BoxOf = (cell: Point) => DOMRect;

const centreOf = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

function headPath(from: Point, to: Point, size: number): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): string =>
    `${to.x - size * Math.cos(angle + turn)} ${to.y - size * Math.sin(angle + turn)}`;
  return `M${barb(0.7)}L${to.x} ${to.y}L${barb(-0.7)}`;
}

function arrowPath({ shape, role }: Mark, boxes: readonly DOMRect[]): string {
  // A little apart, so that two arrows along one line are both seen.
  const aside = boxes[0].width * (role === 'yours' ? -0.07 : 0.07);
  const points = boxes.map(centreOf).map(({ x, y }) => ({ x: x + aside, y: y + aside }));
  const size = Math.min(18, boxes[0].width * 0.3);
  const [before, last] = points.slice(-2);
  const heads = last
    ? headPath(before, last, size) + (shape === 'swap' ? headPath(points[1], points[0], size) : '')
    : '';
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${heads}`;
}

function outlinePath({ cells }: Mark, boxes: readonly DOMRect[]): string {
  const edges = cells.map(({ x, y }, index) => {
    const { left, top, right, bottom } = boxes[index];
    const unless = (dx: number, dy: number, edge: string): string =>
      cells.some((other) => sameCell(other, { x: x + dx, y: y + dy })) ? '' : edge;
    return (
      unless(0, -1, `M${left} ${top}H${right}`) +
      unless(0, 1, `M${left} ${bottom}H${right}`) +
      unless(-1, 0, `M${left} ${top}V${bottom}`) +
      unless(1, 0, `M${right} ${top}V${bottom}`)
    );
  });
  return edges.join('');
}

function ringPath(box: DOMRect): string {
  const [{ x, y }, radius] = [centreOf(box), box.width * 0.46];
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function place(mark: Mark, boxOf: BoxOf): Placed {
  const boxes = mark.cells.map(boxOf);
  const path =
    mark.shape === 'rings'
      ? boxes.map(ringPath).join('')
      : (mark.shape === 'outline' ? outlinePath : arrowPath)(mark, boxes);
  const [top, bottom] = [-1, 1].map((way) => boxes.reduce((a, b) => (way * (b.y - a.y) > 0 ? b : a)));
  const [above, below] = [
    { x: centreOf(top).x, y: top.top - 10 },
    { x: centreOf(bottom).x, y: bottom.bottom + 10 },
  ];
  return { role: mark.role, path, labels: mark.role === 'better' ? [above, below] : [below, above] };
}

const LABEL = { width: 68, height: 24 };

/** One label for each move, inside the board's room and clear of the other. */
function labelsFor(placed: readonly Placed[], { width, height }: DOMRect): (Point & Pick<Mark, 'role'>)[] {
  const clamp = (value: number, size: number, room: number): number =>
    Math.max(size / 2, Math.min(room - size / 2, value));
  const labels: (Point & Pick<Mark, 'role'>)[] = [];
  for (const role of ['better', 'yours'] as const) {
    const places = placed.find((mark) => mark.role === role)?.labels ?? [];
    const inside = places.map(({ x, y }) => ({
      role,
      x: clamp(x, LABEL.width, width),
      y: clamp(y, LABEL.height, height),
    }));
    const isClear = (a: Point): boolean =>
      labels.every((b) => Math.abs(a.x - b.x) > LABEL.width || Math.abs(a.y - b.y) > LABEL.height);
    if (inside.length > 0) labels.push(inside.find(isClear) ?? inside[0]);
  }
  return labels;
}

/** The coach's marks over any game's board. Yours is dotted and the better one solid, and each has a label. */
export function Marks({ marks, view }: { marks: readonly Mark[]; view: RefObject<BoardView | null> }): VNode {
  const layer = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<{ placed: Placed[]; labels: ReturnType<typeof labelsFor> }>();
  useLayoutEffect(() => {
    const element = layer.current as HTMLElement;
    const draw = (): void => {
      const room = element.getBoundingClientRect();
      const boxOf: BoxOf = (cell) => {
        const button = element.parentElement?.querySelector(`[data-cell=${cellName(cell)}]`);
        const { x, y, width, height } = view.current?.boxOf?.(cell) ?? button?.getBoundingClientRect() ?? room;
        return new DOMRect(x - room.x, y - room.y, width, height);
      };
      const placed = marks.filter(({ cells }) => cells.length > 0).map((mark) => place(mark, boxOf));
      setDrawn({ placed, labels: labelsFor(placed, room) });
    };
    // It reports once at first, after the board has been laid out. A large board can also be scrolled.
    const observer = new ResizeObserver(draw);
    observer.observe(element);
    addEventListener('scroll', draw, true);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', draw, true);
    };
  }, [marks, view]);
  return (
    <div ref={layer} class="marks" aria-hidden="true">
      <svg>
        {drawn?.placed.map(({ role, path }, index) => (
          <g key={index} data-mark={role}>
            <path d={path} />
            <path d={path} />
          </g>
        ))}
      </svg>
      {drawn?.labels.map(({ role, x, y }) => (
        <span key={role} data-mark={role} style={{ left: `${x}px`, top: `${y}px` }}>
          {t.mark({ role })}
        </span>
      ))}
    </div>
  );
}

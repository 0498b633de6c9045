import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardView } from '../../../board/view';
import { cellName, type Point, sameCell } from '../../../core/cell';
import type { Annotation } from '../../../core/contract/coach';
import * as t from '../../../locales/watch';
import '../../../board/overlay/overlay.css';

interface Placed {
  readonly role: Annotation['role'];
  readonly path: string;
  /** Never dotted. */
  readonly heads?: string;
  readonly boxes: readonly DOMRect[];
}

type BoxOf = (cell: Point) => DOMRect;

const centreOf = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

function headPath(from: Point, to: Point, size: number): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): string =>
    `${to.x - size * Math.cos(angle + turn)} ${to.y - size * Math.sin(angle + turn)}`;
  return `M${barb(0.7)}L${to.x} ${to.y}L${barb(-0.7)}`;
}

function arrowPaths({ shape, role }: Annotation, boxes: readonly DOMRect[]): Pick<Placed, 'path' | 'heads'> {
  // A little apart, so that two arrows along one line are both seen.
  const aside = boxes[0].width * (role === 'yours' ? -0.07 : 0.07);
  const points = boxes.map(centreOf).map(({ x, y }) => ({ x: x + aside, y: y + aside }));
  const size = Math.min(18, boxes[0].width * 0.3);
  const [before, last] = points.slice(-2);
  const heads = last
    ? headPath(before, last, size) + (shape === 'swap' ? headPath(points[1], points[0], size) : '')
    : '';
  return { path: `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`, heads };
}

function outlinePath({ cells }: Annotation, boxes: readonly DOMRect[]): string {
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

function place(mark: Annotation, boxOf: BoxOf): Placed {
  const boxes = mark.cells.map(boxOf);
  const { role, shape } = mark;
  if (shape === 'arrow' || shape === 'swap') return { role, boxes, ...arrowPaths(mark, boxes) };
  return { role, boxes, path: shape === 'rings' ? boxes.map(ringPath).join('') : outlinePath(mark, boxes) };
}

const LABEL = { width: 68, height: 24 };
const FULL_SIZE_CELL = 26;
const MANY_CELLS = 12;
const MOST_TRIED = 12;

/** On smaller cells, lines are thinner. So are many rings, which would outweigh the move that they explain. */
const scaleOf = (role: Annotation['role'], boxes: readonly DOMRect[]): number =>
  Math.min(1, boxes[0].width / FULL_SIZE_CELL) * (role === 'concerned' && boxes.length > MANY_CELLS ? 0.35 : 1);

/** An arrow's shaft lies here. */
const between = (a: DOMRect, b: DOMRect): DOMRect => new DOMRect((a.x + b.x) / 2, (a.y + b.y) / 2, a.width, a.height);

const overlap = (a: DOMRect, b: DOMRect): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** One label for each move, beside one of its cells, wherever it hides least of any mark or of the other label. */
function labelsFor(placed: readonly Placed[], room: DOMRect): (Point & Pick<Annotation, 'role'>)[] {
  const { width, height } = LABEL;
  const taken = placed.flatMap(({ boxes }) =>
    boxes.flatMap((box, index) => [box, between(box, boxes[index - 1] ?? box)]),
  );
  const inRoom = (x: number, y: number): DOMRect =>
    new DOMRect(
      Math.max(0, Math.min(room.width - width, x)),
      Math.max(0, Math.min(room.height - height, y)),
      width,
      height,
    );
  const beside = (box: DOMRect): DOMRect[] => {
    const [x, y] = [centreOf(box).x - width / 2, centreOf(box).y - height / 2];
    return [inRoom(x, box.top - height), inRoom(x, box.bottom), inRoom(box.right, y), inRoom(box.left - width, y)];
  };
  const moves = placed.filter(({ role }) => role !== 'concerned');
  const hidden = (label: DOMRect): number => taken.reduce((sum, box) => sum + overlap(label, box), 0);
  return (['better', 'yours'] as const).flatMap((role) => {
    const [own, other] = [true, false].map((isOwn) =>
      moves.filter((mark) => (mark.role === role) === isOwn).flatMap(({ boxes }) => boxes),
    );
    // Beside a cell that both moves use, it could be taken for either's.
    const apart = own.filter((box) => other.every((its) => overlap(box, its) < 1));
    const places = (apart.length > 0 ? apart : own).slice(0, MOST_TRIED).flatMap(beside);
    const best = places.sort((a, b) => hidden(a) - hidden(b)).at(0);
    if (best) taken.push(best, best);
    return best ? { role, ...centreOf(best) } : [];
  });
}

/** The coach's marks over any game's board. Yours is dotted and the better one solid, and each has a label. */
export function Marks({ marks, view }: { marks: readonly Annotation[]; view: RefObject<BoardView | null> }): VNode {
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
        {drawn?.placed.map(({ role, path, boxes, heads = '' }, index) => (
          <g key={index} data-mark={role} style={{ '--scale': scaleOf(role, boxes) }}>
            <path class="edge" d={path + heads} />
            <path class="line" d={path} />
            <path d={heads} />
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

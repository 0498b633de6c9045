import { addElement, addShape } from '../../../board/dom';
import { COLOURS } from '../display';
import * as t from '../locales/game';
import { type Board, countShapes } from '../rules/board';
import { GLYPHS } from './sprites';

const IN_A_LINE = 5;

function addCount(list: HTMLElement, shape: number, count: number): void {
  const item = addElement(list, 'li');
  addElement(item, 'span', 'unseen').textContent = t.shapeCount({ name: t.shapeName({ shape }), count });
  const picture = addShape(item, 'svg', { viewBox: '-11 -11 22 22', 'aria-hidden': 'true' });
  addShape(picture, 'path', { d: GLYPHS[shape], fill: COLOURS[shape] });
  const figure = addElement(item, 'span');
  figure.setAttribute('aria-hidden', 'true');
  figure.textContent = String(count);
}

/** Adds the list of how many tiles of each shape are left, and returns its update. With no board, it is hidden. */
export function addCounts(layout: HTMLElement, shapes: number): (board: Board | undefined) => void {
  const list = addElement(layout, 'ul', 'samegame-counts');
  list.setAttribute('aria-label', t.counts());
  // Safari drops the role of a list that has no bullets.
  list.setAttribute('role', 'list');
  layout.style.setProperty('--lines', String(Math.ceil(shapes / IN_A_LINE)));
  layout.style.setProperty('--in-a-line', String(Math.min(shapes, IN_A_LINE)));
  /** A shape that is gone keeps its place, so that the others do not move. */
  const seen = new Set<number>();
  let shown: Board | undefined;

  return (board) => {
    if (board === shown) return;
    shown = board;
    layout.classList.toggle('samegame-counted', board !== undefined);
    list.replaceChildren();
    if (!board) return;
    const counts = countShapes(board);
    for (const shape of counts.keys()) seen.add(shape);
    for (const shape of [...seen].sort((a, b) => a - b)) addCount(list, shape, counts.get(shape) ?? 0);
  };
}

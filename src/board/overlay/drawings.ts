import type { Annotation } from '../../core/contract/coach';
import { addElement, addShape } from '../dom';
import type { BoardView, Scene } from '../view';
import { measure } from './geometry';
import { addGhost } from './ghost';
import { type Placed, shapeOf } from './shapes';

const FULL_SIZE_CELL = 26;
const MANY_CELLS = 12;

/** On smaller cells, lines are thinner. So are many rings, which would outweigh the move that they explain. */
function lineScale({ role, boxes }: Placed): number {
  const isCrowd = role === 'concerned' && boxes.length > MANY_CELLS;
  return Math.min(1, boxes[0].width / FULL_SIZE_CELL) * (isCrowd ? 0.35 : 1);
}

function addAnnotation(sheet: SVGElement, placed: Placed): void {
  const { path, heads } = shapeOf(placed);
  const group = addShape(sheet, 'g', { 'data-annotation': placed.role });
  group.style.setProperty('--scale', String(lineScale(placed)));
  group.style.setProperty('--cell', `${placed.boxes[0].width}px`);
  addShape(group, 'path', { class: 'edge', d: path + heads });
  addShape(group, 'path', { class: 'line', d: path });
  addShape(group, 'path', { d: heads });
}

function annotate(parent: HTMLElement, board: BoardView, annotations: readonly Annotation[]): void {
  const layer = addElement(parent, 'div', 'annotations');
  const room = layer.getBoundingClientRect();
  const { boxOf } = measure(board, room);
  const placed = annotations.map((annotation) => ({ ...annotation, boxes: annotation.cells.map(boxOf) }));
  const sheet = addShape(layer, 'svg');
  for (const each of placed) addAnnotation(sheet, each);
}

export const drawsDifferently = (scene: Scene, last: Scene | undefined): boolean =>
  (['hint', 'annotations', 'demonstration', 'paused', 'prefs'] as const).some((part) => scene[part] !== last?.[part]);

/** Draws a scene's hint, the coach's annotations and the ghost finger, in place of what was there. */
export function draw(parent: HTMLElement, board: BoardView, scene: Scene): void {
  parent.replaceChildren();
  const annotations = [...(scene.hint?.annotations ?? scene.annotations), board.hintArrow?.(scene) ?? []].flat();
  const drawn = annotations.filter(({ cells }) => cells.length > 0);
  if (drawn.length > 0) annotate(parent, board, drawn);
  const touches = scene.demonstration?.chosenTouches?.(scene.prefs) ?? scene.demonstration?.touches ?? [];
  if (touches.length > 0) addGhost(parent, touches, measure(board, { x: 0, y: 0 }));
}

import './overlay.css';
import type { Point } from '../../core/cell';
import type { Annotation } from '../../core/contract/coach';
import * as t from '../../locales/game';
import { addElement, addShape } from '../dom';
import { afterPaint, inNextFrame } from '../frame-loop';
import type { Stage } from '../stage';
import type { BoardView, Scene } from '../view';
import { addGhost, type Geometry } from './ghost';
import { labelsFor } from './labels';
import { centreOf, type Placed, shapeOf } from './shapes';

const FULL_SIZE_CELL = 26;
const MANY_CELLS = 12;
const FLOAT_MS = 800;
const FLOAT: Keyframe[] = [
  { transform: 'scale(0.6)', opacity: 0 },
  { transform: 'translateY(-10px)', opacity: 1, offset: 0.15 },
  { transform: 'translateY(-30px)', opacity: 1, offset: 0.7 },
  { transform: 'translateY(-42px)', opacity: 0 },
];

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

function moveTo({ style }: HTMLElement, { x, y }: Point): void {
  style.left = `${x}px`;
  style.top = `${y}px`;
}

/** All that is drawn over a board, the same way in every game: hints, the coach's annotations, the ghost finger and points. */
export class Overlay {
  readonly floats: HTMLElement;
  readonly #stage: Stage;
  readonly #element: HTMLElement;
  readonly #drawings: HTMLElement;
  #board: BoardView | undefined;
  #scene: Scene | undefined;

  constructor(stage: Stage, element: HTMLElement) {
    this.#stage = stage;
    this.#element = element;
    this.floats = addElement(element, 'div', 'overlay-floats');
    this.#drawings = addElement(element, 'div');
    stage.signal.addEventListener('abort', () => element.replaceChildren());
  }

  /** Follows a board from now on, as it is resized and, if it is large, scrolled. */
  cover(board: BoardView): void {
    const stage = this.#stage;
    this.#board = board;
    stage.onResize(this.#element, this.#draw);
    stage.onResize(board.box.field, this.#draw);
    stage.host.addEventListener('scroll', this.#draw, { capture: true, signal: stage.signal });
  }

  show(scene: Scene): void {
    const last = this.#scene;
    this.#scene = scene;
    const parts = ['hint', 'annotations', 'demonstration', 'paused', 'prefs'] as const;
    if (parts.some((part) => scene[part] !== last?.[part])) inNextFrame(this.#draw);
  }

  /** Floats words, such as points, up from a cell. They need a layout, so the move that earned them is painted first. */
  float(cell: Point, text: string): void {
    afterPaint(() => {
      if (!this.#board || this.#stage.signal.aborted) return;
      const box = this.#measure(this.#board, this.#element.getBoundingClientRect()).boxOf(cell);
      const words = addElement(this.floats, 'div', 'board-float');
      words.textContent = text;
      words.style.setProperty('--cell', `${box.width}px`);
      moveTo(words, centreOf(box));
      this.#stage.animateAway(words, FLOAT, { duration: FLOAT_MS });
    });
  }

  /** Where the board and its cells are, in CSS pixels from `origin`. */
  #measure({ box, placeOf }: BoardView, origin: Point): Geometry {
    const { x, y, width, height } = box.field.getBoundingClientRect();
    const field = new DOMRect(x - origin.x, y - origin.y, width, height);
    const side = width / box.size.width;
    const boxOf = (cell: Point): DOMRect => {
      const place = placeOf?.(cell) ?? cell;
      return new DOMRect(field.x + place.x * side, field.y + place.y * side, side, side);
    };
    return { field, boxOf };
  }

  readonly #draw = (): void => {
    const board = this.#board;
    const scene = this.#scene;
    if (!board || !scene) return;
    this.#drawings.replaceChildren();
    const annotations = [...(scene.hint?.annotations ?? scene.annotations), board.hintArrow?.(scene) ?? []].flat();
    const drawn = annotations.filter(({ cells }) => cells.length > 0);
    if (drawn.length > 0) this.#annotate(board, drawn);
    const touches = scene.demonstration?.chosenTouches?.(scene.prefs) ?? scene.demonstration?.touches ?? [];
    if (touches.length > 0) addGhost(this.#drawings, touches, this.#measure(board, { x: 0, y: 0 }));
  };

  #annotate(board: BoardView, annotations: readonly Annotation[]): void {
    const room = this.#element.getBoundingClientRect();
    const { boxOf } = this.#measure(board, room);
    const placed = annotations.map((annotation) => ({ ...annotation, boxes: annotation.cells.map(boxOf) }));
    const layer = addElement(this.#drawings, 'div', 'annotations');
    const sheet = addShape(layer, 'svg');
    for (const each of placed) addAnnotation(sheet, each);
    for (const label of labelsFor(placed, room)) {
      const words = addElement(layer, 'span');
      words.dataset.annotation = label.role;
      words.textContent = t.annotation(label);
      moveTo(words, label);
    }
  }
}

import type { Point, Size } from '../core/cell';
import './board.css';
import { addElement } from './dom';

/** A board's outline and the field of cells within it. CSS can use `--cell`, a cell's width, anywhere inside. */
export interface Box {
  readonly outline: HTMLElement;
  readonly field: HTMLElement;
  readonly size: Size;
  /** A place on the screen, in cell units. */
  readonly locate: (client: Point) => Point;
}

/** Adds the largest board of this shape that fits the host, with a rim measured in cells. */
export function addBox(host: HTMLElement, { width, height }: Size, className: string, rim = 0.15): Box {
  const outline = addElement(host, 'div', `board ${className}`);
  outline.style.setProperty('--columns', String(width));
  outline.style.setProperty('--rows', String(height));
  outline.style.setProperty('--rim', String(rim));
  const field = addElement(outline, 'div', 'board-field');
  const locate = ({ x, y }: Point): Point => {
    const box = field.getBoundingClientRect();
    return { x: ((x - box.left) / box.width) * width, y: ((y - box.top) / box.height) * height };
  };
  return { outline, field, size: { width, height }, locate };
}

/** A layer of paint over the field, which screen readers and touches pass through. */
export function addLayer(field: HTMLElement, className = ''): HTMLElement {
  const layer = addElement(field, 'div', `board-layer ${className}`);
  layer.setAttribute('aria-hidden', 'true');
  return layer;
}

import { addElement, addShape } from '../../../board/dom';
import type { Readout } from '../../../core/readout';
import { COLOURS } from '../colours';
import { type Kind, shapeOf } from '../pieces';

const SLOT = { width: 4.6, height: 2.7 };

function addPiece(sheet: SVGElement, kind: Kind, slot: number): void {
  const cells = shapeOf(kind, 0);
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = SLOT.width / 2 - middle(cells.map(({ x }) => x));
  const top = SLOT.height * (slot + 0.5) - middle(cells.map(({ y }) => y));
  const outline = cells.map(({ x, y }) => `M${left + x + 0.2} ${top + y + 0.2}h.6v.6h-.6z`).join('');
  const windows = cells.map(({ x, y }) => `M${left + x + 0.39} ${top + y + 0.38}h.22`).join('');
  addShape(sheet, 'path', { d: outline, fill: COLOURS[kind], stroke: COLOURS[kind] });
  addShape(sheet, 'path', { d: windows, class: 'blocks-windows' });
}

/** Pieces that are waiting: the one held, or those to come. The well's name says the same in words. */
export class Siding {
  readonly element: HTMLElement;
  readonly #sheet: SVGElement;
  #shown = '';

  constructor(parent: HTMLElement, label: 'Hold' | 'Next', slots: number) {
    this.element = addElement(parent, 'div', `blocks-siding blocks-${label.toLowerCase()}`);
    this.element.setAttribute('aria-hidden', 'true');
    addElement(this.element, 'div', 'blocks-label').textContent = label;
    this.#sheet = addShape(this.element, 'svg', { viewBox: `0 0 ${SLOT.width} ${SLOT.height * slots}` });
  }

  show(kinds: readonly Kind[]): void {
    if (kinds.join() === this.#shown) return;
    this.#shown = kinds.join();
    this.#sheet.replaceChildren();
    kinds.forEach((kind, slot) => addPiece(this.#sheet, kind, slot));
  }
}

export function showReadouts(list: HTMLElement, readouts: readonly Readout[]): void {
  while (list.children.length > readouts.length) list.lastElementChild?.remove();
  readouts.forEach(({ label, text }, index) => {
    const item = list.children[index] ?? addElement(list, 'div');
    if (item.textContent === label + text) return;
    item.replaceChildren();
    addElement(item, 'dt', 'blocks-label').textContent = label;
    const figure = addElement(item, 'dd');
    figure.textContent = text;
    figure.style.setProperty('--length', String(text.length));
  });
}

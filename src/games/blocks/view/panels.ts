import { addElement, addShape } from '../../../board/dom';
import type { Readout } from '../../../core/contract/game';
import { COLOURS } from '../colours';
import { type Kind, shapeOf } from '../rules/pieces';

const SLOT = { width: 4.6, height: 2.7 };

/** A square for each cell, which a round stroke swells into a tile, and a line for each window. */
function pathsOf(kind: Kind, slot: number): { tiles: string; windows: string } {
  const cells = shapeOf(kind, 0);
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = SLOT.width / 2 - middle(cells.map(({ x }) => x));
  const top = SLOT.height * (slot + 0.5) - middle(cells.map(({ y }) => y));
  return {
    tiles: cells.map(({ x, y }) => `M${left + x + 0.2} ${top + y + 0.2}h.6v.6h-.6z`).join(''),
    windows: cells.map(({ x, y }) => `M${left + x + 0.39} ${top + y + 0.38}h.22`).join(''),
  };
}

/** Pieces that are waiting: the one held, or those to come. The well's name says the same in words. */
export class PiecePanel {
  readonly element: HTMLElement;
  readonly #slots: SVGElement[];
  readonly #windows: SVGElement;
  #shown = '';

  constructor(parent: HTMLElement, label: 'Hold' | 'Next', slots: number) {
    this.element = addElement(parent, 'div', `blocks-panel blocks-${label.toLowerCase()}`);
    this.element.setAttribute('aria-hidden', 'true');
    addElement(this.element, 'div', 'blocks-label').textContent = label;
    const sheet = addShape(this.element, 'svg', { viewBox: `0 0 ${SLOT.width} ${SLOT.height * slots}` });
    this.#slots = Array.from({ length: slots }, () => addShape(sheet, 'path'));
    this.#windows = addShape(sheet, 'path', { class: 'blocks-windows' });
  }

  show(kinds: readonly Kind[]): void {
    if (kinds.join() === this.#shown) return;
    this.#shown = kinds.join();
    const paths = kinds.map(pathsOf);
    this.#windows.setAttribute('d', paths.map(({ windows }) => windows).join(''));
    this.#slots.forEach((shape, slot) => {
      shape.setAttribute('d', paths[slot]?.tiles ?? '');
      shape.style.color = COLOURS[kinds[slot]] ?? '';
    });
  }
}

/** Adds a list of the readouts, whose labels are fixed for a play. Returns what updates their figures. */
export function addReadouts(parent: HTMLElement): (readouts: readonly Readout[]) => void {
  const list = addElement(parent, 'dl', 'blocks-readouts');
  const figures: HTMLElement[] = [];
  const addFigure = (label: string): HTMLElement => {
    const item = addElement(list, 'div');
    addElement(item, 'dt', 'blocks-label').textContent = label;
    return addElement(item, 'dd');
  };
  return (readouts) =>
    readouts.forEach(({ label, text }, index) => {
      const figure = (figures[index] ??= addFigure(label));
      if (figure.textContent === text) return;
      figure.textContent = text;
      figure.style.setProperty('--length', String(text.length));
    });
}

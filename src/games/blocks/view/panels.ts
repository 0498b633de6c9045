import { addElement, addShape } from '../../../board/dom';
import type { Readout } from '../../../core/contract/game';
import { type Kind, shapeOf } from '../rules/pieces';
import type { Colours } from './colours';

type Update<Item> = (items: readonly Item[]) => void;
type UpdatePanel = (kinds: readonly Kind[], colours: Colours) => void;

const SLOT = { width: 4.6, height: 2.7 };

/** A square for each cell, which a round stroke turns into a tile, and a line for each window. */
function drawPiece(sheet: SVGElement, kind: Kind, slot: number, colour: string): void {
  const cells = shapeOf(kind, 0);
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = SLOT.width / 2 - middle(cells.map(({ x }) => x));
  const top = SLOT.height * (slot + 0.5) - middle(cells.map(({ y }) => y));
  const path = (x: number, y: number, shape: string): string =>
    cells.map((cell) => `M${left + cell.x + x} ${top + cell.y + y}${shape}`).join('');
  addShape(sheet, 'path', { d: path(0.2, 0.2, 'h.6v.6h-.6z'), fill: colour, stroke: colour });
  addShape(sheet, 'path', { d: path(0.39, 0.38, 'h.22'), stroke: '#111b275c' });
}

/**
 * Adds a box for the held piece or the previews, which the well's name gives in words. It has at least `size` slots.
 * Returns what updates it.
 */
export function addPanel(parent: HTMLElement, name: string, label: string, size: number): UpdatePanel {
  const panel = addElement(parent, 'div', `blocks-panel ${name}`);
  panel.setAttribute('aria-hidden', 'true');
  addElement(panel, 'div', 'blocks-label').textContent = label;
  const sheet = addShape(panel, 'svg', {});
  let shown: string | undefined;
  return (kinds, colours) => {
    const content = kinds.map((kind) => kind + colours[kind]).join();
    if (content === shown) return;
    shown = content;
    const viewBox = `0 0 ${SLOT.width} ${SLOT.height * Math.max(size, kinds.length)}`;
    // Setting it lays out the whole screen again, even when it is the same.
    if (sheet.getAttribute('viewBox') !== viewBox) sheet.setAttribute('viewBox', viewBox);
    sheet.replaceChildren();
    kinds.forEach((kind, slot) => drawPiece(sheet, kind, slot, colours[kind]));
  };
}

/** Adds a list of the readouts, whose labels are fixed for a play. Returns what updates their figures. */
export function addReadouts(parent: HTMLElement): Update<Readout> {
  const list = addElement(parent, 'dl', 'blocks-readouts');
  const figures: HTMLElement[] = [];
  const addFigure = ({ label, counter }: Readout): HTMLElement => {
    const item = addElement(list, 'div');
    addElement(item, 'dt', 'blocks-label').textContent = label;
    const figure = addElement(item, 'dd');
    if (counter) figure.dataset.counter = counter;
    return figure;
  };
  return (readouts) =>
    readouts.forEach((readout, index) => {
      const { text } = readout;
      const figure = (figures[index] ??= addFigure(readout));
      if (figure.textContent === text) return;
      figure.textContent = text;
      figure.style.setProperty('--length', String(text.length));
    });
}

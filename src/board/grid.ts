import { ARROWS, cellAt, cellName, contains, indexOf, type Point, type Size } from '../core/cell';
import * as t from '../locales/game';
import { addElement } from './dom';

/** The board for keyboards and screen readers: a still grid of real buttons, of which one is a tab stop. */
export class Grid {
  readonly element: HTMLElement;
  /** In reading order, with gaps where there is no board. */
  readonly buttons: (HTMLButtonElement | undefined)[] = [];
  readonly #size: Size;
  readonly #labels: string[] = [];
  #stop: HTMLButtonElement | undefined;

  constructor(field: HTMLElement, size: Size, playable: (cell: Point) => boolean = () => true) {
    this.#size = size;
    this.element = addElement(field, 'div', 'board-grid');
    this.element.setAttribute('role', 'grid');
    this.element.setAttribute('aria-label', t.board());
    for (let y = 0; y < size.height; y++) this.#addRow(y, playable);
    this.#moveStop(this.buttons.find(Boolean));
    this.element.addEventListener('focusin', (event) => this.#moveStop(this.buttons.find((b) => b === event.target)));
    this.element.addEventListener('keydown', (event) => this.#rove(event));
  }

  /** Names each cell "d4, " and what `describe` says is there. Only changed names touch the DOM. */
  label(describe: (cell: Point, index: number) => string): void {
    this.buttons.forEach((button, index) => {
      if (!button) return;
      const cell = cellAt(this.#size, index);
      const text = describe(cell, index);
      if (text === this.#labels[index]) return;
      this.#labels[index] = text;
      button.setAttribute('aria-label', `${cellName(cell)}, ${text}`);
    });
  }

  #addRow(y: number, playable: (cell: Point) => boolean): void {
    const row = addElement(this.element, 'div');
    row.setAttribute('role', 'row');
    for (let x = 0; x < this.#size.width; x++) {
      const cell = addElement(row, 'div');
      cell.setAttribute('role', 'gridcell');
      const button = playable({ x, y }) ? addElement(cell, 'button') : undefined;
      this.buttons.push(button);
      if (!button) continue;
      button.type = 'button';
      button.tabIndex = -1;
      button.dataset.cell = cellName({ x, y });
    }
  }

  #moveStop(button: HTMLButtonElement | undefined): void {
    if (!button) return;
    if (this.#stop) this.#stop.tabIndex = -1;
    button.tabIndex = 0;
    this.#stop = button;
  }

  #rove(event: KeyboardEvent): void {
    if (event.shiftKey || event.altKey || event.metaKey || !Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#nearest(cellAt(this.#size, this.buttons.indexOf(this.#stop)), ARROWS[event.key])?.focus();
  }

  /** The next button that way; on a ragged board, the one least off that line, so that every cell can be reached. */
  #nearest(from: Point, way: Point): HTMLButtonElement | undefined {
    const span = Math.max(this.#size.width, this.#size.height);
    for (let aside = 0; aside < 2 * span; aside++) {
      const offset = aside % 2 ? -(aside + 1) / 2 : aside / 2;
      for (let ahead = 1; ahead < span; ahead++) {
        const cell = { x: from.x + way.x * ahead + way.y * offset, y: from.y + way.y * ahead + way.x * offset };
        const button = contains(this.#size, cell) ? this.buttons[indexOf(this.#size, cell)] : undefined;
        if (button) return button;
      }
    }
    return undefined;
  }
}

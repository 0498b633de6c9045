import { addBox, addLayer, type Box } from '../../../board/box';
import type { Viewport } from '../../../board/canvas';
import { addElement } from '../../../board/dom';
import type { Stage } from '../../../board/stage';
import { contains, type Point, type Size } from '../../../core/cell';
import type { PanZoom } from '../../../core/contract/controls';

const OFF_BOARD: Point = { x: -1, y: -1 };
const WHEEL_LINE = 32;
/** Scrolling goes by whole pixels, and tiles do not. */
const SLACK = 2;

/** The board's frame, as a window on a field that may be larger. The canvas stays put, and is as small as the window. */
export class Pane {
  /** The layer that holds the canvas. */
  readonly paint: HTMLElement;
  readonly field: HTMLElement;
  readonly box: Box;
  readonly #window: HTMLElement;
  #cell = 0;
  #isPinching = false;
  /** The tile size that a pinch asks for, which may be beyond the limits in the stylesheet. */
  #wanted = 0;
  /** The point of the field that was between the fingers as the pinch began. */
  #held = OFF_BOARD;

  constructor(
    stage: Stage,
    host: HTMLElement,
    readonly size: Size,
    readonly onViewport: (viewport: Viewport) => void,
  ) {
    this.box = addBox(host, size, 'samegame', Math.max(size.width, size.height) / 90);
    const { outline, field } = this.box;
    const pane = addElement(outline, 'div', 'samegame-pane');
    this.paint = addLayer(pane, 'samegame-paint');
    this.#window = addElement(pane, 'div', 'samegame-window');
    this.field = this.#window.appendChild(field);
    this.#window.addEventListener('scroll', () => this.#report());
    this.#window.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    outline.addEventListener('panzoom', (event) => this.#panZoom((event as CustomEvent<PanZoom>).detail));
    for (const element of [this.#window, field]) stage.onResize(element, () => this.#resized());
  }

  /** Whether some of the field is out of sight. */
  get isCropped(): boolean {
    return this.box.outline.dataset.panzoom === 'swipe';
  }

  /** A new choice of tile size replaces any zoom. */
  enlarge(tiles: string): void {
    const { dataset, style } = this.box.outline;
    if (dataset.tiles === tiles) return;
    dataset.tiles = tiles;
    style.removeProperty('--wanted');
  }

  get outline(): HTMLElement {
    return this.box.outline;
  }

  /** Tiles that are out of sight cannot be touched. */
  locate(client: Point): Point {
    const box = this.#window.getBoundingClientRect();
    return contains(box, { x: client.x - box.left, y: client.y - box.top }) ? this.box.locate(client) : OFF_BOARD;
  }

  /** If none of these cells is wholly in sight, brings the first to the middle. */
  reveal(cells: readonly Point[]): void {
    const { cell, left, top, width, height } = this.#viewport();
    const room = { width: width - cell + 2 * SLACK, height: height - cell + 2 * SLACK };
    const seen = ({ x, y }: Point): boolean =>
      contains(room, { x: x * cell - left + SLACK, y: y * cell - top + SLACK });
    if (cells.length === 0 || cells.some(seen)) return;
    this.#window.scrollTo((cells[0].x + 0.5) * cell - width / 2, (cells[0].y + 0.5) * cell - height / 2);
  }

  #viewport(): Viewport {
    const { width, height } = this.#window.getBoundingClientRect();
    return {
      cell: this.#cell,
      left: this.#window.scrollLeft,
      top: this.#window.scrollTop,
      width,
      height,
      isPinching: this.#isPinching,
    };
  }

  #measureCell(): number {
    return this.field.getBoundingClientRect().width / this.size.width;
  }

  /** Starts at the bottom left, where the tiles gather. */
  #resized(): void {
    const cell = this.#measureCell();
    if (Math.abs(cell - this.#cell) > 0.01) this.#window.scrollTo(0, this.#window.scrollHeight);
    this.#cell = cell;
    this.#report();
  }

  #report(): void {
    const viewport = this.#viewport();
    const { cell, left, top, width, height } = viewport;
    const right = cell * this.size.width - left - width;
    const bottom = cell * this.size.height - top - height;
    // Set where it is used, since a change would restyle every button below the outline.
    const { style } = this.paint;
    const { dataset } = this.box.outline;
    for (const [edge, hidden] of Object.entries({ top, right, bottom, left }))
      style.setProperty(`--fade-${edge}`, hidden > 2 ? '20px' : '0px');
    dataset.panzoom = Math.max(top, right, bottom, left) > 2 ? 'swipe' : '';
    this.onViewport(viewport);
  }

  #wheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [x, y] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    this.#window.scrollBy(x * unit, y * unit);
  }

  /** The point of the field that is between the fingers stays there. */
  #panZoom({ by, scale, centre, isPinching }: PanZoom): void {
    if (!this.#isPinching) {
      this.#wanted = this.#cell;
      this.#held = this.box.locate({ x: centre.x - by.x, y: centre.y - by.y });
    }
    this.#wanted *= scale;
    this.#isPinching = isPinching;
    if (scale !== 1) {
      this.box.outline.style.setProperty('--wanted', `${this.#wanted}px`);
      this.#cell = this.#measureCell();
    }
    if (!isPinching) {
      this.#window.scrollBy(-by.x, -by.y);
      return this.#report();
    }
    // A board that is still growing into the window's room cannot scroll, and catches up once it can.
    const under = this.box.locate(centre);
    this.#window.scrollBy((this.#held.x - under.x) * this.#cell, (this.#held.y - under.y) * this.#cell);
  }
}

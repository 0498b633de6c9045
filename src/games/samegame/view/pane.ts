import { addElement } from '../../../board/dom';
import { addFrame, addLayer, type Frame } from '../../../board/frame';
import { contains, type Point, type Size } from '../../../core/cell';
import type { Viewport } from './painter';

const OFF_BOARD: Point = { x: -1, y: -1 };
const WHEEL_LINE = 32;

/** The board's frame, as a window on a field that may be larger. The canvas stays put, and is as small as the window. */
export class Pane {
  readonly canvas: HTMLCanvasElement;
  readonly field: HTMLElement;
  readonly #frame: Frame;
  readonly #window: HTMLElement;
  readonly #fingers = new Map<number, Point>();
  readonly #observer = new ResizeObserver(() => this.#resized());
  #cell = 0;

  constructor(
    host: HTMLElement,
    readonly size: Size,
    readonly onViewport: (viewport: Viewport) => void,
  ) {
    this.#frame = addFrame(host, size, 'samegame', Math.max(size.width, size.height) / 90);
    const { outline, field } = this.#frame;
    const stage = addElement(outline, 'div', 'samegame-stage');
    this.canvas = addElement(addLayer(stage, 'samegame-paint'), 'canvas');
    this.#window = addElement(stage, 'div', 'samegame-window');
    this.field = this.#window.appendChild(field);
    this.#window.addEventListener('scroll', () => this.#report());
    this.#window.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    for (const name of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      this.#window.addEventListener(name, (event) => this.#track(event));
    }
    for (const element of [this.#window, field]) this.#observer.observe(element);
  }

  enlarge(tiles: string): void {
    if (this.#frame.outline.dataset.tiles !== tiles) this.#frame.outline.dataset.tiles = tiles;
  }

  /** Tiles that are out of sight cannot be touched. */
  locate(client: Point): Point {
    const box = this.#window.getBoundingClientRect();
    return contains(box, { x: client.x - box.left, y: client.y - box.top }) ? this.#frame.locate(client) : OFF_BOARD;
  }

  /** If none of these cells is in sight, brings the first to the middle. */
  reveal(cells: readonly Point[]): void {
    const { cell, left, top, width, height } = this.#viewport();
    const seen = ({ x, y }: Point): boolean =>
      contains({ width, height }, { x: (x + 0.5) * cell - left, y: (y + 0.5) * cell - top });
    if (cells.length === 0 || cells.some(seen)) return;
    this.#window.scrollTo((cells[0].x + 0.5) * cell - width / 2, (cells[0].y + 0.5) * cell - height / 2);
  }

  destroy(): void {
    this.#observer.disconnect();
  }

  #viewport(): Viewport {
    const { width, height } = this.#window.getBoundingClientRect();
    return { cell: this.#cell, left: this.#window.scrollLeft, top: this.#window.scrollTop, width, height };
  }

  /** Starts at the bottom left, where the tiles gather. */
  #resized(): void {
    const cell = this.field.getBoundingClientRect().width / this.size.width;
    if (cell !== this.#cell) this.#window.scrollTo(0, this.#window.scrollHeight);
    this.#cell = cell;
    this.#report();
  }

  #report(): void {
    const viewport = this.#viewport();
    const { cell, left, top, width, height } = viewport;
    const [right, bottom] = [cell * this.size.width - left - width, cell * this.size.height - top - height];
    const { style, classList } = this.#frame.outline;
    for (const [edge, hidden] of Object.entries({ top, right, bottom, left }))
      style.setProperty(`--fade-${edge}`, hidden > 2 ? '20px' : '0px');
    classList.toggle('samegame-cropped', Math.max(top, right, bottom, left) > 2);
    this.onViewport(viewport);
  }

  #wheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [x, y] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    this.#window.scrollBy(x * unit, y * unit);
  }

  /** The field follows the point midway between the fingers. */
  #track({ type, pointerType, pointerId, isPrimary, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    if (type === 'pointerdown' && isPrimary) this.#fingers.clear();
    const [last, count] = [this.#fingers.get(pointerId), this.#fingers.size];
    if (type === 'pointermove' && last && count > 1) this.#window.scrollBy((last.x - x) / count, (last.y - y) / count);
    if (type === 'pointerdown' || type === 'pointermove') this.#fingers.set(pointerId, { x, y });
    else this.#fingers.delete(pointerId);
  }
}

import { addElement } from '../../../board/dom';
import { prefersStillness } from '../../../board/motion';
import type { Point } from '../../../core/cell';
import { COLOURS } from '../display';
import { WIDTH } from '../rules/stack';
import type { Lock, State } from '../rules/state';
import { type LockAnimation, Painter, rowsShown, type Style } from './painter';

const LANDING_MS = 160;
const CLEARING_MS = 260;

/** The canvas. It is repainted on change, and frame by frame only just after a lock. */
export class Well {
  readonly #canvas: HTMLCanvasElement;
  readonly #observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width));
  #painter: Painter | undefined;
  #style: Style = { colours: COLOURS, isClear: false };
  #state: State;
  #hint: readonly Point[] = [];
  #latest: { readonly lock: Lock; readonly at: number } | undefined;
  #frame = 0;

  constructor(layer: HTMLElement, state: State) {
    this.#canvas = addElement(layer, 'canvas');
    this.#state = state;
    this.#observer.observe(layer);
  }

  /** `lock` is how the stack came to change, if it is known. */
  show(state: State, hint: readonly Point[], lock: Lock | undefined): void {
    if (state.stack !== this.#state.stack) {
      this.#latest = lock && !prefersStillness() ? { lock, at: performance.now() } : undefined;
    }
    this.#state = state;
    this.#hint = hint;
    this.#request();
  }

  setStyle(style: Style): void {
    if (style.colours === this.#style.colours && style.isClear === this.#style.isClear) return;
    this.#style = style;
    this.#painter &&= new Painter(this.#painter.context, this.#painter.size, this.#painter.rows, style);
    this.#request();
  }

  destroy(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #resize(width: number): void {
    const size = Math.max(1, Math.round((width * devicePixelRatio) / WIDTH));
    const context = this.#canvas.getContext('2d');
    if (!context || size === this.#painter?.size) return;
    this.#canvas.width = WIDTH * size;
    const rows = rowsShown(this.#state);
    this.#canvas.height = rows * size;
    this.#painter = new Painter(context, size, rows, this.#style);
    this.#paint();
  }

  #animation(): LockAnimation | undefined {
    if (!this.#latest) return undefined;
    const { lock, at } = this.#latest;
    const progress = (performance.now() - at) / (lock.award.lines > 0 ? CLEARING_MS : LANDING_MS);
    return progress < 1 ? { lock, progress } : undefined;
  }

  #request(): void {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    const animation = this.#animation();
    this.#painter?.paint(this.#state, this.#hint, animation);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (animation) this.#request();
  }
}

import { type Point, parseCell } from '../../core/cell';
import type { Input, TouchInput } from '../../core/contract/controls';
import type { listenToPanZoom } from './pan-zoom';

/** How far a tap may drift, in CSS pixels. */
const TAP_SLOP = 10;
/** A click this soon after a lift is that lift's echo. */
const ECHO_MS = 400;
/** What belongs to the shell, though it lies on the touch surface. */
const NOT_PLAY = 'a, button:not([data-cell], [data-pad]), input, select, dialog, [data-no-play]';

export interface TouchListener {
  locate(client: Point): Point;
  input(input: Input): void;
}

interface Finger {
  readonly start: Point;
  readonly from: Point;
  readonly pad: string | undefined;
  strayed: boolean;
}

const closest = (target: EventTarget | null, selector: string): HTMLElement | undefined =>
  (target instanceof Element ? target.closest<HTMLElement>(selector) : null) ?? undefined;

export const cellOf = (target: EventTarget | null): Point | undefined =>
  parseCell(closest(target, '[data-cell]')?.dataset.cell ?? '');

/**
 * Turns fingers and the mouse into inputs, finger by finger: Hammer's recognisers follow one gesture at a time, and so
 * lose slow taps, slow swipes and overlapping thumbs. They serve the boards that ask for a `PanZoom`.
 */
export class TouchSurface {
  readonly #surface: HTMLElement;
  readonly #listener: TouchListener;
  readonly #fingers = new Map<number, Finger>();
  readonly #listening = new AbortController();
  #liftedAt = -Infinity;
  /** True from the start of a pan or a pinch until the next first finger. */
  #isPanning = false;

  constructor(surface: HTMLElement, listener: TouchListener) {
    this.#surface = surface;
    this.#listener = listener;
    const options = { signal: this.#listening.signal, passive: false };
    surface.style.touchAction = 'none';
    surface.addEventListener('pointerdown', (event) => event.button === 0 && this.#read('press', event), options);
    addEventListener('pointermove', (event) => this.#read('drag', event), options);
    addEventListener('pointerup', (event) => this.#read('lift', event), options);
    addEventListener('pointercancel', (event) => this.#read('cancel', event), options);
    const suppress = (event: Event): void => {
      if (event.cancelable && !closest(event.target, NOT_PLAY)) event.preventDefault();
    };
    // Without these, a tap clicks whatever it has just revealed, and a long press opens a menu.
    surface.addEventListener('touchend', suppress, options);
    surface.addEventListener('contextmenu', suppress, options);
    // Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap on stopping it.
    surface.addEventListener('touchmove', suppress, options);
    surface.addEventListener('click', (event) => this.#click(event), options);
  }

  /** It is handed the listener, so that a first board does not wait for Hammer. */
  allowPanZoom(listen: typeof listenToPanZoom): void {
    if (!this.#surface.querySelector('[data-panzoom]')) return;
    const fingers = {
      strayed: () => [...this.#fingers.values()].map(({ strayed }) => strayed),
      cancel: () => this.#cancelAll(),
    };
    listen(this.#surface, fingers, this.#listening.signal);
  }

  destroy(): void {
    this.#listening.abort();
  }

  #read(kind: TouchInput['kind'], event: PointerEvent): void {
    const client = { x: event.clientX, y: event.clientY };
    if (kind === 'press' && event.isPrimary) this.#isPanning = false;
    if (kind === 'press' && !this.#isPanning && !closest(event.target, NOT_PLAY)) {
      const pad = closest(event.target, '[data-pad]')?.dataset.pad;
      this.#fingers.set(event.pointerId, { start: client, from: this.#listener.locate(client), pad, strayed: false });
    }
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    if (kind === 'lift' || kind === 'cancel') {
      this.#fingers.delete(event.pointerId);
      this.#liftedAt = event.timeStamp;
    }
    if (finger.pad === undefined) this.#listener.input(this.#touch(kind, event.pointerId, finger, client));
    else if (kind !== 'drag') this.#listener.input({ kind: 'pad', pad: finger.pad, down: kind === 'press' });
  }

  #cancelAll(): void {
    for (const [id, finger] of this.#fingers) {
      if (finger.pad === undefined) this.#listener.input(this.#touch('cancel', id, finger, finger.start));
      else this.#listener.input({ kind: 'pad', pad: finger.pad, down: false });
    }
    this.#fingers.clear();
    this.#isPanning = true;
  }

  #touch(kind: TouchInput['kind'], id: number, finger: Finger, client: Point): TouchInput {
    const { start, from } = finger;
    const travel = { x: client.x - start.x, y: client.y - start.y };
    finger.strayed ||= kind !== 'cancel' && Math.hypot(travel.x, travel.y) > TAP_SLOP;
    const at = kind === 'press' ? from : this.#listener.locate(client);
    return {
      kind,
      finger: id,
      from,
      at,
      travel,
      strayed: finger.strayed,
      side: start.x < innerWidth / 2 ? 'left' : 'right',
    };
  }

  /** Keyboards and screen readers send only a click. */
  #click(event: MouseEvent): void {
    if (event.detail > 0 && (this.#isPanning || event.timeStamp - this.#liftedAt < ECHO_MS)) return;
    const cell = cellOf(event.target);
    const pad = closest(event.target, '[data-pad]')?.dataset.pad;
    if (cell) this.#listener.input({ kind: 'activate', cell });
    if (pad) for (const down of [true, false]) this.#listener.input({ kind: 'pad', pad, down });
  }
}

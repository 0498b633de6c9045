import Hammer from 'hammerjs';
import { type Point, parseCell } from '../../core/cell';
import type { Input, PanZoom, TouchInput } from '../../core/contract/controls';

/** How far a tap may drift, in CSS pixels. */
const TAP_SLOP = 10;
/** How much the gap between two fingers must change before they zoom. */
const PINCH_SLOP = 0.1;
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

const KINDS: Record<number, TouchInput['kind']> = {
  [Hammer.INPUT_START]: 'press',
  [Hammer.INPUT_MOVE]: 'drag',
  [Hammer.INPUT_END]: 'lift',
  [Hammer.INPUT_CANCEL]: 'cancel',
};

/**
 * Turns fingers and the mouse into inputs. It reads Hammer's input stream finger by finger, because Hammer's
 * recognisers follow one gesture at a time, and so lose slow taps, slow swipes and overlapping thumbs. Its pan
 * and pinch recognisers serve only boards that ask for a `PanZoom`.
 */
export class TouchSurface {
  readonly #hammer: HammerManager;
  readonly #listener: TouchListener;
  readonly #fingers = new Map<number, Finger>();
  readonly #listening = new AbortController();
  #liftedAt = -Infinity;
  /** The movable board under the present touches, and how far they have moved it once they have begun to. */
  #movable: HTMLElement | undefined;
  #panned: Point | undefined;
  #pinched = 1;

  constructor(surface: HTMLElement, listener: TouchListener) {
    this.#listener = listener;
    this.#hammer = new Hammer.Manager(surface, { touchAction: 'none', inputClass: Hammer.PointerEventInput });
    this.#hammer.on('hammer.input', (input) => {
      if (input.isFirst) this.#movable = this.#panned = undefined;
      if (input.eventType === Hammer.INPUT_START) this.#pinched = input.scale;
      if (!this.#panned) this.#read(KINDS[input.eventType], input.srcEvent as PointerEvent);
    });
    this.#recognisePanZoom();
    const options = { signal: this.#listening.signal, passive: false };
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

  destroy(): void {
    this.#hammer.destroy();
    this.#listening.abort();
  }

  #read(kind: TouchInput['kind'], event: PointerEvent): void {
    const client = { x: event.clientX, y: event.clientY };
    if (kind === 'press' && !closest(event.target, NOT_PLAY)) {
      const pad = closest(event.target, '[data-pad]')?.dataset.pad;
      this.#movable ??= closest(event.target, '[data-panzoom]');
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

  #recognisePanZoom(): void {
    // Hammer measures from where the first finger landed, and would take the second of two thumbs for a pan.
    const enable = (): boolean => {
      const isEnough = this.#fingers.size > 1 || this.#movable?.dataset.panzoom === 'swipe';
      return (
        !!this.#panned || (!!this.#movable && isEnough && [...this.#fingers.values()].some(({ strayed }) => strayed))
      );
    };
    const pan = new Hammer.Pan({ enable, pointers: 0, threshold: 0 });
    this.#hammer.add([pan, new Hammer.Pinch({ enable, threshold: PINCH_SLOP }).recognizeWith(pan)]);
    this.#hammer.on('pan pinch', (input) => this.#panZoom(input));
  }

  #panZoom({ type, eventType, pointers, center, deltaX, deltaY, scale, srcEvent }: HammerInput): void {
    for (const [id, finger] of this.#fingers) {
      if (finger.pad === undefined) this.#listener.input(this.#touch('cancel', id, finger, finger.start));
      else this.#listener.input({ kind: 'pad', pad: finger.pad, down: false });
    }
    this.#fingers.clear();
    this.#liftedAt = srcEvent.timeStamp;
    const { x, y } = this.#panned ?? { x: 0, y: 0 };
    const detail: PanZoom = {
      by: { x: deltaX - x, y: deltaY - y },
      scale: type === 'pinch' ? scale / this.#pinched : 1,
      centre: center,
      isPinching: pointers.length > 1 && eventType === Hammer.INPUT_MOVE,
    };
    this.#panned = { x: deltaX, y: deltaY };
    if (type === 'pinch') this.#pinched = scale;
    this.#movable?.dispatchEvent(new CustomEvent('panzoom', { detail }));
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
    if (event.detail > 0 && event.timeStamp - this.#liftedAt < ECHO_MS) return;
    const [cell, pad] = [cellOf(event.target), closest(event.target, '[data-pad]')?.dataset.pad];
    if (cell) this.#listener.input({ kind: 'activate', cell });
    if (pad) for (const down of [true, false]) this.#listener.input({ kind: 'pad', pad, down });
  }
}

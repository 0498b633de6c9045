import type { Point } from '../core/cell';
import { inNextFrame } from './frame-loop';
import { prefersStillness } from './motion';
import { type Span, Timeline } from './timeline';
import type { BoardView, Scene, View } from './view';

/** The play's clock and the timeline differ by less than this through rounding and late timers, which nobody sees. */
const UNSEEN_SKIP = 17;

/** Marks the animations that keep the stage's time, wherever their elements are. */
const ANIMATION_ID = 'stage';

/** Draws one play's scenes through a game's view. It owns the time and the frames, and knows no rules. */
export class Stage {
  /** A size container that holds all the free room. */
  readonly host: HTMLElement;
  readonly board: BoardView;
  readonly #timeline: Timeline;
  readonly #lifetime = new AbortController();
  readonly #painters: ((time: number) => void)[] = [];
  readonly #caches: (() => void)[] = [];
  readonly #followers: ((scene: Scene) => void)[] = [];
  #scene: Scene;

  /** Call `show` next. `opening` is as for `View.mount`. */
  constructor(host: HTMLElement, view: View, first: Scene, opening?: string) {
    this.host = host;
    this.#scene = first;
    this.#timeline = new Timeline(() => performance.now(), first.time, first.rate);
    this.board = view.mount(this, first.state, opening);
    // Safari does not say when it has restored a canvas, but it loses one only while the page is hidden.
    for (const type of ['contextrestored', 'visibilitychange']) {
      document.addEventListener(type, () => this.#refresh(), { capture: true, signal: this.signal });
    }
  }

  /** Aborted when the board is taken down. */
  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  get now(): number {
    return this.#timeline.now;
  }

  get rate(): number {
    return this.#timeline.rate;
  }

  /** With reduced motion, every track and effect is drawn at its end. */
  get drawnTime(): number {
    return prefersStillness() ? Infinity : this.now;
  }

  show(scene: Scene): void {
    const rateBefore = this.#timeline.rate;
    const skipped = this.#timeline.follow(scene.time, scene.rate);
    if (scene.rate === 0 || skipped > UNSEEN_SKIP) this.#retime(skipped);
    if (scene.prefs !== this.#scene.prefs) this.#refresh();
    this.#scene = scene;
    this.board.show(scene);
    for (const follow of this.#followers) follow(scene);
    // A stylesheet's transitions start at the usual rate.
    if (scene.rate !== 1 || rateBefore !== 1) this.#retime(0);
  }

  /** A place on the screen, in cell units. */
  locate(client: Point): Point {
    return (this.board.locate ?? this.board.box.locate)(client);
  }

  /** For the overlay and the window, which may come late: each gets the present scene, and then each one after the view. */
  onScene(show: (scene: Scene) => void): void {
    this.#followers.push(show);
    show(this.#scene);
  }

  /** Adds to what each frame draws. */
  onFrame(paint: (time: number) => void): void {
    this.#painters.push(paint);
  }

  /** Asks for a frame, and for more until the timeline reaches `end`. */
  drawUntil(end = 0): void {
    this.#timeline.extendTo(end);
    inNextFrame(this.#draw);
  }

  /** A span that starts now, through which frames are drawn. */
  span(duration: number): Span {
    const start = this.now;
    this.drawUntil(start + duration);
    return { start, duration };
  }

  /** `forget` is called whenever what was drawn earlier may be wrong or lost. */
  onStale(forget: () => void): void {
    this.#caches.push(forget);
  }

  /** Reports at first, and at each change of size, after layout and before paint. */
  onResize(element: Element, report: (size: DOMRectReadOnly) => void): void {
    const observer = new ResizeObserver(([{ contentRect }]) => report(contentRect));
    observer.observe(element);
    this.signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Decorates a change that has already been made, so skipping or interrupting it leaves the right picture. */
  animate(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): Animation | undefined {
    if (prefersStillness()) return undefined;
    const animation = element.animate(frames, { id: ANIMATION_ID, ...timing });
    if (this.#timeline.rate !== 1) animation.playbackRate = this.#timeline.rate;
    return animation;
  }

  /** Removes an element after a last animation. */
  animateAway(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
    const animation = this.animate(element, frames, { fill: 'both', ...timing });
    if (!animation) return element.remove();
    for (const type of ['finish', 'cancel']) animation.addEventListener(type, () => element.remove());
  }

  destroy(): void {
    this.#lifetime.abort();
    this.host.replaceChildren();
  }

  readonly #draw = (): void => {
    if (this.signal.aborted) return;
    const time = this.drawnTime;
    for (const paint of this.#painters) paint(time);
    if (this.#timeline.movesAfter(time)) inNextFrame(this.#draw);
  };

  #refresh(): void {
    for (const forget of this.#caches) forget();
    this.drawUntil();
  }

  /** The browser runs elements' animations off the main thread, so they are told of each change in the timeline. */
  #retime(skipped: number): void {
    const own = document.getAnimations().filter(({ id }) => id === ANIMATION_ID);
    for (const animation of new Set([...own, ...this.host.getAnimations({ subtree: true })])) {
      animation.playbackRate = this.#timeline.rate;
      if (skipped > 0) animation.currentTime = Number(animation.currentTime) + skipped;
    }
  }
}

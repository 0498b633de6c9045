// A counter's text is always the true figure, for screen readers. While it rolls, a reel of figures is drawn in its place.
import type { Readout } from '../../core/contract/game';
import { formatCount } from '../../text/format';
import type { Stage } from '../stage';

const MOST_FIGURES = 6;
const TURN_MS = 70;
const BUMP: Keyframe[] = [{ scale: 1 }, { scale: 1.22, offset: 0.3 }, { scale: 1 }];

/** A figure on a reel, and when on the stage's timeline the reel begins to turn to it. */
interface Figure {
  readonly value: number;
  readonly at: number;
}

/** Counters are laid out by the screen around the board, or by a view. */
export const findCounter = (name: string): HTMLElement | null => document.querySelector(`[data-counter=${name}]`);

/** The figures from one value to another, spread over the times at which things land. */
function figuresBetween(from: number, to: number, landings: readonly number[]): Figure[] {
  const count = Math.min(MOST_FIGURES, landings.length + 2, Math.abs(to - from));
  const first = Math.min(...landings);
  const gap = Math.max(TURN_MS, (Math.max(...landings) - first) / count);
  return Array.from({ length: count }, (_, index) => ({
    value: from + Math.round(((to - from) * (index + 1)) / count),
    at: first + index * gap,
  }));
}

/** Rolls each counter to its new figure as what was earned lands on it. */
export class Counters {
  readonly #stage: Stage;
  /** By counter, for as long as it rolls. */
  readonly #reels = new Map<string, { readonly figures: readonly Figure[]; readonly animation: Animation }>();

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.signal.addEventListener('abort', () => this.stopAll());
  }

  /** `landings` are in milliseconds from now. */
  roll({ counter, value: to }: Readout, from: number | undefined, landings: readonly number[]): void {
    const element = counter && findCounter(counter);
    if (!element) return;
    if (from === undefined || to === undefined) return this.#bump(element, landings);
    const { now } = this.#stage;
    // What an earlier wave earned may still be on its way.
    const earlier = this.#reels.get(counter)?.figures ?? [{ value: from, at: -Infinity }];
    const figures = earlier.slice(earlier.findLastIndex(({ at }) => at <= now));
    for (const { value, at } of figuresBetween(from, to, landings)) {
      figures.push({ value, at: Math.max(now + at, figures[figures.length - 1].at + TURN_MS) });
    }
    this.#stop(counter);
    this.#turn(counter, element, figures, now);
  }

  #bump(element: Element, landings: readonly number[]): void {
    this.#stage.animate(element, BUMP, { delay: Math.min(...landings), duration: 260 });
  }

  #stop(counter: string): void {
    this.#reels.get(counter)?.animation.cancel();
    if (this.#reels.delete(counter)) findCounter(counter)?.removeAttribute('data-reel');
  }

  stopAll(): void {
    for (const counter of this.#reels.keys()) this.#stop(counter);
  }

  #turn(counter: string, element: HTMLElement, figures: readonly Figure[], now: number): void {
    const duration = figures[figures.length - 1].at + TURN_MS - now;
    const frameAt = (time: number, index: number): Keyframe => ({
      offset: Math.min(1, (time - now) / duration),
      translate: `0 ${(-100 * index) / figures.length}%`,
    });
    const turns = figures
      .slice(1)
      .flatMap(({ at }, index) => [frameAt(at, index), frameAt(at + TURN_MS - 1, index + 1)]);
    const last = frameAt(Infinity, figures.length - 1);
    element.dataset.reel = figures.map(({ value }) => formatCount(value)).join('\n');
    const timing = { duration, pseudoElement: '::after', fill: 'forwards' } as const;
    const animation = this.#stage.animate(element, [frameAt(now, 0), ...turns, last], timing);
    if (!animation) return element.removeAttribute('data-reel');
    animation.addEventListener(
      'finish',
      () => this.#reels.get(counter)?.animation === animation && this.#stop(counter),
    );
    this.#reels.set(counter, { figures, animation });
  }
}

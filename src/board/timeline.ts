import type { Time } from '../core/contract/rules';

/** A stretch of a timeline. */
export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** How far through a span a time is, from 0 to 1. */
export const progress = ({ start, duration }: Span, time: number): number =>
  Math.max(0, Math.min(1, (time - start) / duration));

/**
 * The time by which a board animates, in milliseconds. It runs at the scene's rate, also while the play's clock stands
 * still, and it never goes back. When the play's clock gets ahead of it, it skips to keep up. At a rate of 0 only the
 * scenes move it, which is how a test or a filmstrip draws any instant.
 */
export class Timeline {
  readonly #realNow: () => number;
  #rate: number;
  /** The real time, this timeline's and the play's, when the last scene came. */
  #last: { readonly real: number; readonly own: number; readonly play: Time };
  #end = 0;

  constructor(realNow: () => number, playTime: Time, rate: number) {
    this.#realNow = realNow;
    this.#rate = rate;
    this.#last = { real: realNow(), own: 0, play: playTime };
  }

  get now(): number {
    return this.#last.own + (this.#realNow() - this.#last.real) * this.#rate;
  }

  get rate(): number {
    return this.#rate;
  }

  /** Takes a scene's time and rate. Returns how far it has skipped. */
  follow(playTime: Time, rate: number): number {
    const { now } = this;
    const own = Math.max(now, this.#last.own + playTime - this.#last.play);
    this.#last = { real: this.#realNow(), own, play: playTime };
    this.#rate = rate;
    return own - now;
  }

  /** Notes that something moves until then. */
  extendTo(end: number): void {
    this.#end = Math.max(this.#end, end);
  }

  /** Whether a frame drawn at that time needs another after it. */
  movesAfter(time: number): boolean {
    return this.#rate > 0 && time < this.#end;
  }
}

/** Real time, handed in so that everything that uses it can be tested without waiting. */
export interface Clock {
  /** Steady milliseconds from an arbitrary start. */
  now(): number;
  /** Milliseconds since 1970, as the device believes. */
  date(): number;
  /** Minutes that local time was ahead of UTC at that instant. */
  zone(at: number): number;
  /** Returns a function that cancels it. */
  after(ms: number, act: () => void): () => void;
}

/** At most one pending timer. */
export class Timer {
  readonly #clock: Clock;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Replaces whatever was pending. Infinity sets nothing. */
  set(ms: number, act: () => void): void {
    this.clear();
    if (ms < Infinity) this.#cancel = this.#clock.after(Math.max(0, Math.ceil(ms)), act);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}

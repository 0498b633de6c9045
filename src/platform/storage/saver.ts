import { Timer, type Clock } from '../../core/clock';
import { Signal } from '../../core/signal';

const RETRY_MS = 4000;

/** Writes in the background, one at a time. A write that fails is kept, and tried again until it succeeds. */
export class Saver {
  /** The last failure, until everything has been written. */
  readonly trouble = new Signal<unknown>(undefined);
  readonly isSaved = new Signal(true);
  readonly #writes = new Map<string, () => Promise<unknown>>();
  readonly #retry: Timer;
  #draining: Promise<void> | undefined;

  constructor(clock: Clock) {
    this.#retry = new Timer(clock);
  }

  /** Replaces any waiting write with the same key, so `write` must save the latest of whatever it saves. */
  add(key: string, write: () => Promise<unknown>): void {
    this.#writes.set(key, write);
    this.isSaved.set(false);
    void this.flush();
  }

  isWaiting(key: string): boolean {
    return this.#writes.has(key);
  }

  /** Resolves when every write has been tried. */
  flush(): Promise<void> {
    this.#draining ??= Promise.resolve().then(() => this.#drain());
    return this.#draining;
  }

  async #drain(): Promise<void> {
    const failed = new Map<string, () => Promise<unknown>>();
    let failure: unknown;
    // A map's iterator also visits what is added on the way.
    for (const [key, write] of this.#writes) {
      this.#writes.delete(key);
      failed.delete(key);
      try {
        await write();
      } catch (error) {
        failed.set(key, write);
        failure = error ?? new Error('The write was refused.');
      }
    }
    for (const [key, write] of failed) this.#writes.set(key, write);
    this.#draining = undefined;
    this.#retry.set(failed.size > 0 ? RETRY_MS : Infinity, () => void this.flush());
    this.trouble.set(failed.size > 0 ? failure : undefined);
    this.isSaved.set(failed.size === 0);
  }
}

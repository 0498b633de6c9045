import { type Search, WAITING } from '../core/contract/coach';

const SLICE_MS = 12;

export interface Task {
  readonly search: Search<unknown>;
  /** Higher runs first; among equals, the newest. */
  readonly urgency: number;
  progress(fraction: number): void;
  done(answer: unknown): void;
  failed(error: unknown): void;
}

/** Shares one thread between searches in short slices, so that messages (a cancel, a deal) get in between. */
export class Scheduler {
  #tasks: Task[] = [];
  #isDue = false;
  readonly #now: () => number;
  readonly #defer: (act: () => void) => void;

  constructor(now: () => number, defer: (act: () => void) => void) {
    this.#now = now;
    this.#defer = defer;
  }

  /** Returns a function that cancels it. */
  add(task: Task): () => void {
    this.#tasks = [task, ...this.#tasks].sort((a, b) => b.urgency - a.urgency);
    this.#runSoon();
    return () => this.#remove(task);
  }

  #remove(task: Task): void {
    this.#tasks = this.#tasks.filter((other) => other !== task);
  }

  #runSoon(): void {
    if (this.#isDue || this.#tasks.length === 0) return;
    this.#isDue = true;
    this.#defer(() => {
      this.#isDue = false;
      this.#tasks.some((task) => this.#runSlice(task));
      this.#runSoon();
    });
  }

  /** False if the task had nothing to do. */
  #runSlice(task: Task): boolean {
    const end = this.#now() + SLICE_MS;
    try {
      let step = task.search.next();
      while (!step.done && step.value !== WAITING && this.#now() < end) step = task.search.next();
      if (!step.done) {
        task.progress(step.value);
        return step.value !== WAITING;
      }
      this.#remove(task);
      task.done(step.value);
    } catch (error) {
      this.#remove(task);
      task.failed(error);
    }
    return true;
  }
}

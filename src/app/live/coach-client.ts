import { signal } from '@preact/signals';
import type { Jobs } from '../../core/contract/jobs';
import type { Asking, WorkerClient } from '../../platform/device/worker-client';
import { IN_WORDS } from '../../text/coach';
import { loadExtras } from '../games';

export const HINT_MS = 600;

type Question = keyof typeof IN_WORDS;
type Answer<Job extends Question> = ReturnType<(typeof IN_WORDS)[Job]>;

/** Asks one game's coach in the worker, and puts its answers into words. A cancelled question never settles. */
export class CoachClient {
  /** Defined while the player waits on the coach: 0 until it reports progress. */
  readonly progress = signal<number | undefined>(undefined);
  readonly #worker: WorkerClient;
  readonly #game: string;
  #awaited: AbortController | undefined;

  constructor(worker: WorkerClient, game: string) {
    this.#worker = worker;
    this.#game = game;
  }

  async ask<Job extends Question>(job: Job, given: Parameters<Jobs[Job]>, asking?: Asking): Promise<Answer<Job>> {
    const { coachText } = await loadExtras(this.#game);
    const answer = await this.#worker.ask(this.#game, job, given, asking);
    return (IN_WORDS[job] as (...all: unknown[]) => Answer<Job>)(coachText, answer, ...given);
  }

  /** For a question that the player waits on. It takes the place of any other such. */
  askNow<Job extends Question>(job: Job, given: Parameters<Jobs[Job]>): Promise<Answer<Job>> {
    this.cancel();
    this.#awaited = new AbortController();
    this.progress.value = 0;
    const onProgress = (fraction: number): number => (this.progress.value = Math.max(0.02, fraction));
    return this.ask(job, given, { signal: this.#awaited.signal, onProgress }).finally(() => this.cancel());
  }

  cancel(): void {
    this.#awaited?.abort();
    this.progress.value = undefined;
  }
}

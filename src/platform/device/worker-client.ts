import { Timer, type Clock } from '../../core/clock';
import type { JobName, Jobs, JobReply, JobRequest } from '../../core/contract/jobs';
import { err, type Problem, ProblemError } from '../../core/result';

/** A busy worker reports progress several times a second, so this much silence means that it is gone. */
const SILENT_SECONDS = 20;

export interface Asking {
  /** A cancelled job never settles. */
  readonly signal?: AbortSignal;
  /** From 0 to 1, or below 0 while it waits for a table. */
  onProgress?(fraction: number): void;
}

interface Pending extends Asking {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** Asks the dealers and solvers in the worker, which is started when first needed and again if it dies. */
export class WorkerClient {
  readonly #start: () => Worker;
  readonly #watchdog: Timer;
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(start: () => Worker, clock: Clock) {
    this.#start = start;
    this.#watchdog = new Timer(clock);
  }

  ask<Job extends JobName>(
    game: string,
    job: Job,
    given: Parameters<Jobs[Job]>,
    asking: Asking = {},
  ): Promise<ReturnType<Jobs[Job]>> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      if (asking.signal?.aborted) return;
      this.#send({ id, game, job, given });
      this.#pending.set(id, { ...asking, resolve, reject });
      asking.signal?.addEventListener('abort', () => this.#cancel(id), { once: true });
      this.#watch();
    });
  }

  #send(request: JobRequest): void {
    if (!this.#worker) {
      this.#worker = this.#start();
      this.#worker.onmessage = ({ data }: MessageEvent<JobReply>) => this.#receive(data);
      // A script that could not be fetched gives a bare event, and one that threw gives a message.
      this.#worker.onerror = (event) => this.#giveUp(err('message' in event ? 'workerSilent' : 'notFetched').cause);
    }
    this.#worker.postMessage(request);
  }

  #cancel(id: number): void {
    if (this.#pending.delete(id)) this.#send({ id, job: 'cancel' });
    this.#watch();
  }

  #receive(reply: JobReply): void {
    const pending = this.#pending.get(reply.id);
    if ('progress' in reply) pending?.onProgress?.(reply.progress);
    else this.#pending.delete(reply.id);
    if ('answer' in reply) pending?.resolve(reply.answer);
    if ('failure' in reply) pending?.reject(new ProblemError(reply.failure));
    this.#watch();
  }

  /** Counts a second at a time, so that a page suspended for an hour, and its worker with it, loses only one. */
  #watch(secondsLeft = SILENT_SECONDS): void {
    if (secondsLeft === 0) return this.#giveUp();
    this.#watchdog.set(this.#pending.size > 0 ? 1000 : Infinity, () => this.#watch(secondsLeft - 1));
  }

  #giveUp(cause: Problem = err('workerSilent').cause): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const pending of this.#pending.values()) pending.reject(new ProblemError(cause));
    this.#pending.clear();
    this.#watch();
  }
}

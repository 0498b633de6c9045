import type { Jobs } from '../../core/contract/jobs';
import type { Asking, WorkerClient } from '../../platform/device/worker-client';
import { IN_WORDS } from '../../text/coach';
import { loadCoachText } from '../games';

type Question = keyof typeof IN_WORDS;
export type Answer<Job extends Question> = ReturnType<(typeof IN_WORDS)[Job]>;

/** Asks a game's coach in the worker, and puts its answer into words. A cancelled question never settles. */
export async function askCoach<Job extends Question>(
  worker: WorkerClient,
  game: string,
  job: Job,
  given: Parameters<Jobs[Job]>,
  asking?: Asking,
): Promise<Answer<Job>> {
  const text = await loadCoachText(game);
  const answer = await worker.ask(game, job, given, asking);
  return (IN_WORDS[job] as (text: unknown, answer: unknown) => Answer<Job>)(text, answer);
}

import type { JobName, JobReply, JobRequest } from '../core/contract/jobs';
import { problemOf } from '../core/result';
import { cachingContext } from './caching-context';
import { Scheduler } from './scheduler';
import { searchFor } from './searches';

const PROGRESS_EVERY_MS = 200;

/** What a player is waiting for goes before what merely fills in a line. */
const URGENCY: Record<JobName, number> = {
  deal: 4,
  daily: 4,
  match: 4,
  puzzle: 4,
  check: 4,
  hint: 3,
  judge: 3,
  rewind: 3,
  review: 3,
  puzzleFrom: 2,
  assess: 2,
  outlook: 2,
  stop: 1,
  par: 1,
  prepare: 1,
};

// A message to oneself yields to other messages without a timer's least delay.
const channel = new MessageChannel();
const scheduler = new Scheduler(
  () => performance.now(),
  (act) => {
    channel.port1.onmessage = act;
    channel.port2.postMessage(0);
  },
);
const context = cachingContext(scheduler);
const cancels = new Map<number, () => void>();

function conclude(reply: JobReply): void {
  if (cancels.delete(reply.id)) postMessage(reply);
}

async function begin(id: number, game: string, job: JobName, given: readonly unknown[]): Promise<void> {
  cancels.set(id, () => undefined);
  const search = await searchFor(game, job, given, context);
  if (!cancels.has(id)) return;
  let reported = performance.now();
  const progress = (fraction: number): void => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    postMessage({ id, progress: fraction } satisfies JobReply);
  };
  const answer = await new Promise((done, failed) => {
    cancels.set(id, scheduler.add({ search, urgency: URGENCY[job], progress, done, failed }));
  });
  conclude({ id, answer });
}

addEventListener('message', ({ data: request }: MessageEvent<JobRequest>) => {
  const { id } = request;
  if (request.job === 'cancel') {
    cancels.get(id)?.();
    cancels.delete(id);
    return;
  }
  begin(id, request.game, request.job, request.given).catch((error: unknown) =>
    conclude({ id, failure: problemOf(error) }),
  );
});

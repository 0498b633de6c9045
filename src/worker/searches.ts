import type { Prepare, Search, SolverContext } from '../core/contract/coach';
import type { JobName, Jobs } from '../core/contract/jobs';
import { hashText, Random } from '../core/random';
import { makeStop } from '../core/stops/make-stop';
import { loadCoach, loadDealer, loadMaker, loadPrepare, loadTrainer } from './game-loaders';

/** Matches are dealt as the dailies of this date were, for good. */
const MATCH_DATE = '2026-01-01';

function* preparing(prepare: Prepare, start: unknown, context: SolverContext): Search<void> {
  yield 0;
  prepare(start, context);
}

export async function searchFor(
  game: string,
  job: JobName,
  given: readonly unknown[],
  context: SolverContext,
): Promise<Search<unknown>> {
  if (job === 'daily') {
    const [date] = given as Parameters<Jobs['daily']>;
    return (await loadDealer(game)).daily(new Random(hashText(`${date} ${game}`)), date);
  }
  if (job === 'match') {
    const [code] = given as Parameters<Jobs['match']>;
    return (await loadDealer(game)).daily(new Random(hashText(`match ${code} ${game}`)), MATCH_DATE);
  }
  if (job === 'deal') {
    const [prefs, seed, screen] = given as Parameters<Jobs['deal']>;
    return (await loadDealer(game)).deal(prefs, new Random(seed), screen);
  }
  if (job === 'stop') {
    const [slot, others, seed] = given as Parameters<Jobs['stop']>;
    return makeStop(await loadMaker(game), slot, others, new Random(seed));
  }
  if (job === 'puzzle') {
    const [rating, seed] = given as Parameters<Jobs['puzzle']>;
    return (await loadTrainer(game)).puzzle(rating, new Random(seed));
  }
  if (job === 'prepare') return preparing(await loadPrepare(game), given[0], context);
  const owner = await (job === 'puzzleFrom' || job === 'check' ? loadTrainer(game) : loadCoach(game));
  const method = (owner as Partial<Record<JobName, (...given: unknown[]) => Search<unknown>>>)[job]?.bind(owner);
  if (!method) throw new Error('The coach cannot do that in this game.');
  return method(...given, context);
}

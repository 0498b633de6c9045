import type { Search, SolverContext } from '../core/contract/coach';
import type { JobName, Jobs } from '../core/contract/jobs';
import { hashText, Random } from '../core/random';
import { loadCoach, loadDealer } from './game-loaders';

export async function searchFor(
  game: string,
  job: JobName,
  given: readonly unknown[],
  context: SolverContext,
): Promise<Search<unknown>> {
  if (job === 'deal') {
    const [prefs, seed, screen] = given as Parameters<Jobs['deal']>;
    return (await loadDealer(game)).deal(prefs, new Random(seed), screen);
  }
  if (job === 'daily') {
    const [date] = given as Parameters<Jobs['daily']>;
    return (await loadDealer(game)).daily(new Random(hashText(`${date} ${game}`)), date);
  }
  const coach = await loadCoach(game);
  const method = coach[job]?.bind(coach) as ((...given: unknown[]) => Search<unknown>) | undefined;
  if (!method) throw new Error('The coach cannot do that in this game.');
  return method(...given, context);
}

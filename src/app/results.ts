import type { Finished } from '../core/results/ranking';
import { readResults } from '../platform/storage/result-store';
import type { Services } from '../ui/services';

/** The plays that count in a game, or in one of its modes, oldest first. A deleted player's are left out. */
export async function resultsIn(
  { saver, database, roster }: Services,
  game: string,
  mode?: string,
): Promise<Finished[]> {
  await saver.flush();
  const plays = await readResults(database, game);
  const present = new Set(roster.present.map(({ id }) => id));
  return plays.filter((play) => present.has(play.player) && (mode === undefined || play.mode === mode));
}

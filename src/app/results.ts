import type { Finished } from '../core/results/counting';
import { readResults } from '../platform/storage/result-store';
import type { App } from './app';

/** The plays that count in a game, or in one of its modes, oldest first. A deleted player's are left out. */
export async function resultsIn({ journal, database, players }: App, game: string, mode?: string): Promise<Finished[]> {
  await journal.flush();
  const plays = await readResults(database, game);
  const present = new Set(players.present.map(({ id }) => id));
  return plays.filter((play) => present.has(play.player) && (mode === undefined || play.mode === mode));
}

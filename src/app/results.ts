import { countedPlays, type Finished } from '../core/results/counting';
import { readFinishes } from '../platform/storage/result-store';
import type { App } from './app';

/** Every finish in a game, of any kind. A deleted player's are left out. */
export async function finishesIn({ journal, database, players }: App, game: string): Promise<Finished[]> {
  await journal.flush();
  const present = new Set(players.present.map(({ id }) => id));
  return (await readFinishes(database, game)).filter((play) => present.has(play.player));
}

/** The plays that count in a game, or in one of its modes, oldest first. */
export const resultsIn = async (app: App, game: string, mode?: string): Promise<Finished[]> =>
  countedPlays((await finishesIn(app, game)).filter((play) => mode === undefined || play.mode === mode));

import type { SavedPlay } from '../core/records/saved-play';
import type { Finish } from '../core/records/summary';
import { countedPlays, type Finished } from '../core/results/counting';
import { leaderboard } from '../core/results/leaderboard';
import { variantFor } from '../core/results/ranking';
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

/** A play's own player's results in its mode, oldest first. */
export const resultsLike = async (app: App, { summary: { game, mode, player } }: SavedPlay): Promise<Finished[]> =>
  (await resultsIn(app, game, mode)).filter((play) => play.player === player);

export const bestOf = async (app: App, saved: SavedPlay): Promise<Finish | undefined> =>
  leaderboard(variantFor(saved.game, saved.summary.mode), await resultsLike(app, saved)).at(0)?.finish;

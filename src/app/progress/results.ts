import type { SavedPlay } from '../../core/records/saved-play';
import type { Finish } from '../../core/records/summary';
import { type Solve, solvesIn } from '../../core/results/averages';
import { countedPlays, type Finished } from '../../core/results/counting';
import { leaderboard } from '../../core/results/leaderboard';
import { variantFor } from '../../core/results/ranking';
import { finishedOf } from '../../platform/storage/result-rows';
import { readFinishes } from '../../platform/storage/result-store';
import type { App } from '../app';

/** The finishes in a game that a full disk has yet to take. */
export const unsavedFinishes = ({ journal }: App, game: string): Finished[] =>
  journal.changes.flatMap(({ summary }) => (summary.game === game ? finishedOf(summary) : []));

/** Every finish in a game, of any kind. A deleted player's are left out. */
export async function finishesIn(app: App, game: string): Promise<Finished[]> {
  const { journal, database, players } = app;
  await journal.flush();
  const unsaved = unsavedFinishes(app, game);
  const present = new Set(players.present.map(({ id }) => id));
  // A play whose finish was bettered comes twice, and the later one stands.
  const byId = new Map([...(await readFinishes(database, game)), ...unsaved].map((play) => [play.id, play]));
  return [...byId.values()].filter((play) => present.has(play.player));
}

export const finishesOf = async (app: App, game: string, player: string): Promise<Finished[]> =>
  (await finishesIn(app, game)).filter((play) => play.player === player);

/** The plays that count in a game, or in one of its modes, oldest first. */
export const resultsIn = async (app: App, game: string, mode?: string): Promise<Finished[]> =>
  countedPlays((await finishesIn(app, game)).filter((play) => mode === undefined || play.mode === mode));

/** A play's own player's results in its mode, oldest first. */
export const resultsLike = async (app: App, { summary: { game, mode, player } }: SavedPlay): Promise<Finished[]> =>
  (await resultsIn(app, game, mode)).filter((play) => play.player === player);

export const bestOf = async (app: App, saved: SavedPlay): Promise<Finish | undefined> =>
  leaderboard(variantFor(saved.game, saved.summary.mode), await resultsLike(app, saved)).at(0)?.finish;

/** Enough of a player's latest solves in a mode for an average of `count`. */
export async function latestSolves(
  app: App,
  player: string,
  game: string,
  mode: string,
  count: number,
): Promise<Solve[]> {
  const firstTries = (await resultsIn(app, game, mode)).filter((play) => play.player === player && !play.retry);
  // A play's `updated` can be a moment earlier than its finish, so the search starts one solve further back.
  const since = firstTries.at(-count - 1)?.finish.at ?? 0;
  const inProgress = app.players.all.value.find(({ id }) => id === player)?.current[game];
  return solvesIn(await app.plays.since({ player, game, mode }, since), inProgress);
}

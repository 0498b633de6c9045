import type { Player } from '../core/records/player';
import type { SavedPlay } from '../core/records/saved-play';
import { countedPlays } from '../core/results/counting';
import { type Progress, progressOf } from '../core/results/progress';
import { leaderboard } from '../core/results/leaderboard';
import { variantFor } from '../core/results/ranking';
import { puzzlesIn } from '../core/results/training';
import { formatResult } from '../text/results';
import type { App } from './app';
import { GAME_IDS, loadGame } from './games';
import { unfinishedPlays } from './history';
import { progressFrom } from './journey';
import { finishesIn } from './results';
import { dueIn } from './training';

export interface GameOverview {
  readonly progress: Progress;
  /** In the mode that was played last. */
  readonly best: string | undefined;
  /** When a play was last finished, or 0. */
  readonly lastPlayed: number;
  /** How many of the player's own moments are due again in training. */
  readonly due: number;
}

async function overviewOfGame(app: App, id: string, player: string): Promise<GameOverview> {
  // Home must open though storage fails, which is reported above it.
  const finishes = (await finishesIn(app, id).catch(() => [])).filter((play) => play.player === player);
  const counted = countedPlays(finishes);
  const mode = counted.at(-1)?.mode;
  const variant = mode === undefined ? undefined : variantFor(await loadGame(id), mode);
  const best =
    variant &&
    leaderboard(
      variant,
      counted.filter((play) => play.mode === mode),
    ).at(0);
  return {
    progress: await progressFrom(id, finishes),
    best: variant && best && formatResult(variant, best.finish),
    due: dueIn(app, puzzlesIn(finishes)).length,
    lastPlayed: finishes.reduce((latest, { finish }) => Math.max(latest, finish.at), 0),
  };
}

/** What Home shows of a player. */
export interface Overview {
  readonly unfinished: readonly SavedPlay[];
  /** In the order of `GAME_IDS`. */
  readonly games: readonly GameOverview[];
}

/** For a player who has opened nothing, so that their first screen waits for no read. */
export const NO_PLAYS: Overview = {
  unfinished: [],
  games: GAME_IDS.map(() => ({ progress: progressOf([], []), best: undefined, lastPlayed: 0, due: 0 })),
};

export async function overviewOf(app: App, player: Player): Promise<Overview> {
  const games = Promise.all(GAME_IDS.map((id) => overviewOfGame(app, id, player.id)));
  const [unfinished, all] = await Promise.all([unfinishedPlays(app, player), games]);
  return { unfinished, games: all };
}

import { type DayNumber, dayAt } from '../../core/calendar';
import type { Variant } from '../../core/contract/game';
import { optional } from '../../core/optional';
import type { Player } from '../../core/records/player';
import type { Summary } from '../../core/records/summary-schema';
import { countedPlays, type Finished } from '../../core/results/counting';
import { leaderboard } from '../../core/results/leaderboard';
import { type Progress, progressOf } from '../../core/results/progress';
import { variantFor } from '../../core/results/ranking';
import type { DayPlayed } from '../../core/results/streaks';
import { type Grade, gradeOf, stampsIn } from '../../core/results/ticket';
import { comingBack, puzzlesIn } from '../../core/results/training';
import { readDigest } from '../../platform/storage/result-store';
import type { App } from '../app';
import { GAME_IDS, loadGame } from '../games';
import { unfinishedPlays } from '../plays/history';
import { progressFrom } from './journey';
import { finishesIn, unsavedFinishes } from './results';

export interface GameOverview {
  readonly progress: Progress;
  /** In the mode that was played last. */
  readonly best: (Pick<Variant, 'unit'> & { readonly score: string }) | undefined;
  /** When a play was last finished, or 0. */
  readonly lastPlayed: number;
  /** The day on which each of the player's own moments comes back in training. */
  readonly dueDays: readonly DayNumber[];
  readonly stamps: readonly DayPlayed[];
  /** How each daily went, by its date. */
  readonly grades: Readonly<Record<string, Grade | undefined>>;
}

async function gradesIn(id: string, counted: readonly Finished[]): Promise<GameOverview['grades']> {
  const grades: Record<string, Grade> = {};
  for (const { occasion, mode, finish } of counted) {
    const { date, target } = occasion;
    if (date && target) grades[date] ??= gradeOf(variantFor(await loadGame(id), mode), finish, target);
  }
  return grades;
}

async function sumUp(app: App, id: string, player: string): Promise<GameOverview> {
  const finishes = (await finishesIn(app, id)).filter((play) => play.player === player);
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
    best: variant && best && { score: best.finish.score, unit: variant.unit },
    dueDays: comingBack(puzzlesIn(finishes), (at) => dayAt(app.clock, at)).map(({ due }) => due),
    stamps: stampsIn(finishes),
    grades: await gradesIn(id, counted),
    lastPlayed: finishes.reduce((latest, { finish }) => Math.max(latest, finish.at), 0),
  };
}

const UNPLAYED: GameOverview = {
  progress: progressOf([], []),
  best: undefined,
  lastPlayed: 0,
  dueDays: [],
  stamps: [],
  grades: {},
};

/** Kept in the database, so that Home reads neither every finish nor every game. It holds no words, and lasts for one build. */
async function overviewOfGame(app: App, game: string, player: string): Promise<GameOverview> {
  await app.journal.flush();
  const compute = (): Promise<GameOverview> => sumUp(app, game, player);
  const isStored = unsavedFinishes(app, game).length === 0;
  const reading = isStored ? readDigest(app.database, { game, player, version: app.build }, compute) : compute();
  // Home must open though storage fails, which is reported above it.
  return (await optional(reading)) ?? UNPLAYED;
}

/** What Home shows of a player. */
export interface Overview {
  readonly unfinished: readonly Summary[];
  /** In the order of `GAME_IDS`. */
  readonly games: readonly GameOverview[];
}

/** For a player who has opened nothing, so that their first screen waits for no read. */
export const NO_PLAYS: Overview = {
  unfinished: [],
  games: GAME_IDS.map(() => UNPLAYED),
};

export async function overviewOf(app: App, player: Player): Promise<Overview> {
  const games = Promise.all(GAME_IDS.map((id) => overviewOfGame(app, id, player.id)));
  const [unfinished, all] = await Promise.all([unfinishedPlays(app, player), games]);
  return { unfinished, games: all };
}

import { type DayNumber, dayAt } from '../../core/calendar';
import { optional } from '../../core/optional';
import type { Player } from '../../core/records/player';
import type { Summary } from '../../core/records/summary-schema';
import { countedPlays, type Finished, firstOfEach } from '../../core/results/counting';
import { type Progress, progressOf, starsIn, unwonFrom } from '../../core/results/progress';
import { variantFor } from '../../core/results/ranking';
import type { DayPlayed } from '../../core/results/streaks';
import { type Grade, gradeOf, stampsIn } from '../../core/results/ticket';
import { type Train, trainFor } from '../../core/results/train';
import { comingBack, puzzlesIn } from '../../core/results/training';
import { readDigest } from '../../platform/storage/result-store';
import type { App } from '../app';
import { GAME_IDS, loadGame } from '../games';
import { unfinishedPlays } from '../plays/history';
import type { Route } from '../route';
import { doorOf, lastPlayIn } from './doors';
import { finishesOf, unsavedFinishes } from './results';

export interface GameOverview {
  readonly progress: Progress;
  /** When a play was last finished, or 0. */
  readonly lastPlayed: number;
  /** The day on which each of the player's own moments comes back in training. */
  readonly dueDays: readonly DayNumber[];
  readonly stamps: readonly DayPlayed[];
  /** How each daily went, by its date. */
  readonly grades: Readonly<Record<string, Grade | undefined>>;
  /** The milliseconds on the clocks of all its finished plays. */
  readonly played: number;
  /** The last few finishes, from which a ride takes the player's pace. */
  readonly recent: readonly Finished[];
}

const RECENT = 12;

async function gradesIn(id: string, counted: readonly Finished[]): Promise<GameOverview['grades']> {
  const grades: Record<string, Grade> = {};
  for (const { occasion, mode, finish } of counted) {
    const { date, target } = occasion;
    if (date && target) grades[date] ??= gradeOf(variantFor(await loadGame(id), mode), finish, target);
  }
  return grades;
}

async function sumUp(app: App, id: string, player: string): Promise<GameOverview> {
  const finishes = await finishesOf(app, id, player);
  const counted = countedPlays(finishes);
  // A round for two adds to the distance, and to nothing else.
  const solo = finishes.filter(({ occasion }) => occasion.kind !== 'round');
  const recent = solo.toSorted((a, b) => a.finish.at - b.finish.at).slice(-RECENT);
  return {
    progress: progressOf(finishes),
    dueDays: comingBack(puzzlesIn(finishes), (at) => dayAt(app.clock, at)).map(({ due }) => due),
    stamps: stampsIn(finishes),
    grades: await gradesIn(id, counted),
    lastPlayed: recent.at(-1)?.finish.at ?? 0,
    played: firstOfEach(finishes, ({ root }) => root).reduce((sum, { finish }) => sum + finish.time, 0),
    recent,
  };
}

const UNPLAYED: GameOverview = {
  progress: progressOf([]),
  lastPlayed: 0,
  dueDays: [],
  stamps: [],
  grades: {},
  played: 0,
  recent: [],
};

/** Kept in the database, so that Home reads neither every finish nor every game. It holds no words, and lasts for one build. */
export async function overviewOfGame(app: App, game: string, player: string): Promise<GameOverview> {
  await app.journal.flush();
  const compute = (): Promise<GameOverview> => sumUp(app, game, player);
  const isStored = unsavedFinishes(app, game).length === 0;
  const reading = isStored ? readDigest(app.database, { game, player, version: app.build }, compute) : compute();
  // Home must open though storage fails, which is reported above it.
  return (await optional(reading)) ?? UNPLAYED;
}

/** In the order of `GAME_IDS`. */
export const overviewsOf = (app: App, player: string): Promise<GameOverview[]> =>
  Promise.all(GAME_IDS.map((id) => overviewOfGame(app, id, player)));

export const journeysOf = async (app: App, player: string): Promise<Progress[]> =>
  (await overviewsOf(app, player)).map(({ progress }) => progress);

export const trainOf = ({ settings }: Player, journeys: readonly Progress[]): Train =>
  trainFor(starsIn(journeys), settings['app.livery']);

/** What Home shows of a player. */
export interface Overview {
  readonly unfinished: readonly Summary[];
  /** In the order of `GAME_IDS`. */
  readonly games: readonly GameOverview[];
  readonly doors: readonly Route[];
}

/** For a player who has opened nothing, so that their first screen waits for no read. */
export const NO_PLAYS: Overview = {
  unfinished: [],
  games: GAME_IDS.map(() => UNPLAYED),
  doors: GAME_IDS.map((game) => doorOf(game, UNPLAYED.progress, undefined)),
};

export async function overviewOf(app: App, player: Player): Promise<Overview> {
  const [unfinished, games, lastPlays] = await Promise.all([
    unfinishedPlays(app, player),
    overviewsOf(app, player.id),
    Promise.all(GAME_IDS.map((game) => optional(lastPlayIn(app, player, game)))),
  ]);
  const doors = GAME_IDS.map((game, index) => doorOf(game, games[index].progress, lastPlays[index]));
  return { unfinished, games, doors };
}

/** Where a player has skipped ahead, their line goes on from there, as its door does. */
export function nextStopOn({ games, doors }: Overview, line: number): number {
  const door = doors[line];
  const { progress } = games[line];
  return door.screen === 'stop' ? door.number : unwonFrom(progress, progress.latest);
}

/** The index of the game in which a play was last finished, or 0. */
export function lastLineIn({ games }: Overview): number {
  const times = games.map(({ lastPlayed }) => lastPlayed);
  return times.indexOf(Math.max(...times));
}

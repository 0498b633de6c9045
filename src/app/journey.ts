import { type Journey, REGIONS, type Region } from '../core/contract/journey';
import type { Setup } from '../core/contract/rules';
import { unplayed } from '../core/engine/replay';
import { isStop } from '../core/records/kinds';
import type { Player } from '../core/records/player';
import type { Summary } from '../core/records/summary';
import { isUnderWay } from '../core/records/tries';
import { fail } from '../core/result';
import type { Finished } from '../core/results/counting';
import { type Progress, progressOf } from '../core/results/progress';
import type { App } from './app';
import { fetched } from './fetched';
import { GAME_IDS } from './games';
import { finishesIn } from './progress/results';
import { type PlayIntro, startPlay } from './plays/start-play';

const journeys = import.meta.glob<Journey>('../games/*/journey/index.ts', { import: 'journey' });

export const loadJourney = (game: string): Promise<Journey> => fetched(journeys[`../games/${game}/journey/index.ts`]());

async function latestTry({ plays }: App, game: string, player: string, setup: Setup): Promise<Summary | undefined> {
  const tries = (await plays.playsOf(setup)).filter(
    (play) => isStop(play) && play.game === game && play.player === player,
  );
  return tries.sort((a, b) => b.updated - a.updated).at(0);
}

/** The active player's try at a stop: the one under way, or else a new one. */
export async function openStop(app: App, game: string, number: number): Promise<PlayIntro> {
  const { id, setup, marks } = (await loadJourney(game)).stops[number - 1] ?? fail('noSuchStop');
  const latest = await latestTry(app, game, app.players.active.id, setup);
  if (latest?.outcome === 'playing' && (await app.plays.find(latest.id))?.ok) return { summary: latest };
  const occasion = { kind: 'stop' as const, stop: id, number, marks: [...marks] };
  return startPlay(app, { game, history: unplayed(setup), isOwn: false, occasion });
}

/** Where a player is on one game's line, by the numbers of its stops. */
export interface Whereabouts {
  /** The stop that they have just left, if the last thing that they opened was one. */
  readonly left: number | undefined;
  readonly underWay: readonly number[];
}

export async function whereaboutsIn(app: App, game: string, { id, last }: Player): Promise<Whereabouts> {
  const { stops } = await loadJourney(game);
  const tries = await Promise.all(stops.map(({ setup }) => latestTry(app, game, id, setup)));
  return {
    left: tries.findIndex((play) => play && play.id === last) + 1 || undefined,
    underWay: tries.flatMap((play, index) => (play && isUnderWay(play) ? index + 1 : [])),
  };
}

/** The stops are fetched only for a player who has finished one. */
export async function progressFrom(game: string, finishes: readonly Finished[]): Promise<Progress> {
  const atStops = finishes.filter(({ occasion }) => occasion.stop);
  return progressOf(atStops.length > 0 ? (await loadJourney(game)).stops : [], atStops);
}

export async function progressIn(app: App, game: string, player: string): Promise<Progress> {
  const finishes = await finishesIn(app, game);
  return progressFrom(
    game,
    finishes.filter((play) => play.player === player),
  );
}

export const postersIn = (journeys: readonly Progress[]): Region[] =>
  REGIONS.filter((region) => journeys.some(({ posters }) => posters.includes(region)));

/** A poster is won at its region's end, in any game. */
export const postersOf = async (app: App, player: string): Promise<Region[]> =>
  postersIn(await Promise.all(GAME_IDS.map((game) => progressIn(app, game, player))));

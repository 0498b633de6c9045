import { type Journey, REGIONS, type Region } from '../core/contract/journey';
import { unplayed } from '../core/engine/replay';
import { isStop } from '../core/records/kinds';
import { fail } from '../core/result';
import type { Finished } from '../core/results/counting';
import { type Progress, progressOf } from '../core/results/progress';
import type { App } from './app';
import { fetched } from './fetched';
import { GAME_IDS } from './games';
import { finishesIn } from './results';
import { type PlayIntro, startPlay } from './start-play';

const journeys = import.meta.glob<Journey>('../games/*/journey/index.ts', { import: 'journey' });

export const loadJourney = (game: string): Promise<Journey> => fetched(journeys[`../games/${game}/journey/index.ts`]());

/** The active player's try at a stop: the one under way, or else a new one. */
export async function openStop(app: App, game: string, number: number): Promise<PlayIntro> {
  const { id, setup, marks } = (await loadJourney(game)).stops[number - 1] ?? fail('noSuchStop');
  const tries = (await app.plays.playsOf(setup)).filter(
    (play) => isStop(play) && play.game === game && play.player === app.players.active.id,
  );
  const latest = tries.sort((a, b) => b.updated - a.updated).at(0);
  if (latest?.outcome === 'playing' && (await app.plays.find(latest.id))?.ok) return { summary: latest };
  const occasion = { kind: 'stop' as const, stop: id, number, marks: [...marks] };
  return startPlay(app, { game, history: unplayed(setup), isOwn: false, occasion });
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

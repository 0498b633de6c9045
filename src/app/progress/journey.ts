import type { Journey } from '../../core/contract/journey';
import type { Setup } from '../../core/contract/rules';
import { isOfKind } from '../../core/records/kind-rules';
import type { Player } from '../../core/records/player';
import type { Summary } from '../../core/records/summary';
import { isUnderWay } from '../../core/records/summary';
import type { Finished } from '../../core/results/counting';
import { type Progress, progressOf } from '../../core/results/progress';
import type { App } from '../app';
import { loadExtras } from '../games';
import { finishesIn } from './results';

export const loadJourney = async (game: string): Promise<Journey> => (await loadExtras(game)).journey;

/** A player's tries at a stop, the latest first. */
export async function triesAtStop(app: App, game: string, player: string, setup: Setup): Promise<Summary[]> {
  const plays = (await app.plays.playsOf(setup)).filter(isOfKind('stop'));
  const tries = plays.filter((play) => play.game === game && play.player === player);
  return tries.sort((a, b) => b.updated - a.updated);
}

/** Where a player is on one game's line, by the numbers of its stops. */
export interface Whereabouts {
  /** The stop that they have just left, if the last thing that they opened was one. */
  readonly left: number | undefined;
  readonly underWay: readonly number[];
}

export async function whereaboutsIn(app: App, game: string, { id, last }: Player): Promise<Whereabouts> {
  const { stops } = await loadJourney(game);
  const tries = await Promise.all(stops.map(async ({ setup }) => (await triesAtStop(app, game, id, setup)).at(0)));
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

import type { App } from '../app';
import { GAME_IDS } from '../games';
import { kindOf } from '../kinds';
import { loadJourney } from './journey';
import { journeysOf, trainOf } from './overview';
import { type Journey, lapOf, TERMINUS } from '../../core/contract/journey';
import { isUnderWay } from '../../core/records/summary';
import { type Progress, unwonFrom } from '../../core/results/progress';
import type { Livery } from '../../core/results/train';

/** One lap of a line, which is all that the map holds, however long the line is. */
export interface MapData {
  readonly game: string;
  readonly ideas: Journey['ideas'];
  readonly progress: Progress;
  readonly livery: Livery;
  readonly lap: number;
  /** The stop that the player has just left, if the last thing that they opened was one. */
  readonly left: number | undefined;
  readonly underWay: readonly number[];
  /** Where the train stands, and the large button leads: the try that was just left, or the first stop from there with no star. */
  readonly next: number;
  readonly isNextUnderWay: boolean;
}

async function stopJustLeft({ plays, players }: App, game: string): Promise<number | undefined> {
  const { last } = players.active;
  const record = last === undefined ? undefined : await plays.findRecord(last);
  const summary = record?.ok ? record.value.summary : undefined;
  return summary?.game === game ? kindOf(summary).station?.(summary).number : undefined;
}

/** The stops in a range whose latest try is under way. */
async function underWayIn(
  { plays }: App,
  player: string,
  game: string,
  first: number,
  last = first,
): Promise<number[]> {
  const tries = (await plays.atStops(player, game, first, last)).toReversed();
  const latest = new Map(tries.map((play) => [play.occasion.number, play]));
  return [...latest].flatMap(([number, play]) => (isUnderWay(play) ? number : []));
}

/** Without a lap, it is the one that the player is on. */
export async function loadMap(app: App, game: string, player: string, chosen: number | undefined): Promise<MapData> {
  const [{ ideas }, journeys, left] = await Promise.all([
    loadJourney(game),
    journeysOf(app, player),
    stopJustLeft(app, game),
  ]);
  const progress = journeys[GAME_IDS.indexOf(game)];
  const { livery } = trainOf(app.players.active, journeys);
  const [resumed] = left === undefined ? [] : await underWayIn(app, player, game, left);
  const next = resumed ?? unwonFrom(progress, left ?? progress.latest);
  const lap = chosen ?? lapOf(left ?? next);
  const [underWay, atNext] = await Promise.all([
    underWayIn(app, player, game, lap * TERMINUS + 1, (lap + 1) * TERMINUS),
    underWayIn(app, player, game, next),
  ]);
  return { game, ideas, progress, livery, lap, left, underWay, next, isNextUnderWay: atNext.length > 0 };
}

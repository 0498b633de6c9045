import type { App } from '../../../app/app';
import { GAME_IDS } from '../../../app/games';
import { loadJourney, type Whereabouts, whereaboutsIn } from '../../../app/progress/journey';
import { journeysOf, trainOf } from '../../../app/progress/overview';
import type { Journey } from '../../../core/contract/journey';
import { type Progress, STOPS, unwonFrom } from '../../../core/results/progress';
import type { Livery } from '../../../core/results/train';

export interface MapData extends Whereabouts {
  readonly game: string;
  readonly ideas: Journey['ideas'];
  readonly progress: Progress;
  readonly livery: Livery;
  /** Where the train stands, and the large button leads. */
  readonly next: number;
}

/** The try that was just left, or else the first stop from there that has no star, or else one that has stars to give. */
function nextStop(progress: Progress, { left, underWay }: Whereabouts): number {
  if (left !== undefined && underWay.includes(left)) return left;
  return unwonFrom(progress, left ?? 1) ?? (progress.stars.findIndex((stars) => stars < 3) + 1 || STOPS);
}

export async function loadMap(app: App, game: string, player: string): Promise<MapData> {
  const [{ ideas }, journeys, whereabouts] = await Promise.all([
    loadJourney(game),
    journeysOf(app, player),
    whereaboutsIn(app, game, app.players.active),
  ]);
  const progress = journeys[GAME_IDS.indexOf(game)];
  const { livery } = trainOf(app.players.active, journeys);
  return { game, ideas, progress, livery, ...whereabouts, next: nextStop(progress, whereabouts) };
}

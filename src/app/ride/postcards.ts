// How far a player has come, and the postcards of their rides.
import type { Player } from '../../core/records/player';
import type { Postcard } from '../../core/records/summary-schema';
import { freshSeed } from '../../platform/device/random';
import type { App } from '../app';
import { journeysOf, overviewsOf, trainOf } from '../progress/overview';
import type { Ride } from './state';

/** The train makes 120 km an hour while any play's clock runs. */
const MS_A_KM = 30_000;

export interface KeptPostcard extends Postcard {
  /** The id of the play that it is kept with. */
  readonly play: string;
}

export async function distanceOf(app: App, player: string): Promise<number> {
  const [games, unfinished] = await Promise.all([overviewsOf(app, player), app.plays.unfinished(player)]);
  const times = [...games.map(({ played }) => played), ...unfinished.map(({ clock }) => clock)];
  return Math.ceil(times.reduce((a, b) => a + b) / MS_A_KM);
}

/** The newest first. Copies of a play hold one postcard. */
export async function postcardsOf({ plays }: App, player: string): Promise<KeptPostcard[]> {
  const all = (await plays.withPostcards(player)).flatMap(({ id, postcard }) =>
    postcard ? { ...postcard, play: id } : [],
  );
  return [...new Map(all.map((postcard) => [`${postcard.at} ${postcard.seed}`, postcard])).values()].sort(
    (a, b) => b.at - a.at,
  );
}

/** In seconds. A last puzzle that was put down overnight adds only the time that it was played for. */
function lengthOf({ started, due, legs }: Ride, at: number): number {
  const latest = due + 1000 * (legs.at(-1)?.seconds ?? 0);
  return Math.max(0, Math.round((Math.min(at, latest) - started) / 1000));
}

/** Returns the id of the play that it is kept with. A ride in which nothing was finished has none. */
export async function writePostcard(app: App, player: Player, ride: Ride, at: number): Promise<string | undefined> {
  const done = ride.legs.filter(({ finished }) => finished);
  const stars: Record<string, number> = {};
  for (const leg of done) stars[leg.game] = (stars[leg.game] ?? 0) + (leg.stars ?? 0);
  const km = await distanceOf(app, player.id);
  const { livery } = trainOf(player, await journeysOf(app, player.id));
  const postcard = {
    at,
    zone: app.clock.zone(at),
    seed: freshSeed(),
    seconds: lengthOf(ride, at),
    livery,
    puzzles: done.length,
    stars,
    km,
  };
  for (const { finished = '' } of done.toReversed()) {
    const found = await app.plays.find(finished);
    if (!found?.ok || found.value.summary.postcard) continue;
    found.value.amend({ postcard });
    app.plays.save(found.value);
    return finished;
  }
  return undefined;
}

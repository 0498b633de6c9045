// A mixed run of puzzles that fits a length of time. Its address shows whichever puzzle it has got to.
import type { Player } from '../../core/records/player';
import { unwrap } from '../../core/result';
import { parseMinutes } from '../../core/ride/minutes';
import { chooseLeg, secondsTaken } from '../../core/ride/plan';
import * as t from '../../locales/ride';
import type { App } from '../app';
import type { Escort } from '../live/escort';
import type { PlayIntro } from '../plays/start-play';
import { overviewsOf } from '../progress/overview';
import type { Route } from '../route';
import { choicesFor, deal } from './choices';
import { writePostcard } from './postcards';
import { changeLeg, isOfThisTrip, type Leg, MINUTE, minutesOf, type Ride, rideOf, saveRide } from './state';

/** The puzzle to show or, once the ride is over, where to go. */
export type RideStep = PlayIntro | { readonly arrived: Route };

/** By player, so that a second tap waits for the same puzzle and deals no other. */
const stepping = new Map<string, Promise<RideStep>>();

function escorted(app: App, intro: PlayIntro, route: Route): PlayIntro {
  const { id, player } = intro.summary;
  const leave = (): void =>
    changeLeg(app, player, ({ plays }) => (plays.includes(id) ? { left: app.clock.date() } : {}));
  const escort: Escort = {
    route,
    badge: t.yourRide(),
    skip: { label: t.skip(), before: leave, replace: route },
    onward: { label: t.rideOn(), before: leave, replace: route },
    follow(next) {
      const { summary } = next;
      changeLeg(app, player, ({ plays }) => ({
        plays: [...plays.filter((other) => other !== summary.id), summary.id],
      }));
      return escorted(app, next, route);
    },
  };
  return { ...intro, escort };
}

/** Works out what a puzzle took and earned, over all its tries. */
async function settled({ plays, clock }: App, leg: Leg): Promise<Leg> {
  if (leg.seconds !== undefined) return leg;
  const records = await Promise.all(leg.plays.map((id) => plays.findRecord(id)));
  const tries = records.flatMap((record) => (record?.ok ? record.value.summary : []));
  const onTheClock = Math.max(0, tries.reduce((sum, play) => sum + play.clock, 0) - leg.clock);
  const left = leg.left ?? clock.date();
  return {
    ...leg,
    left,
    seconds: secondsTaken((left - leg.dealt) / 1000, onTheClock / 1000),
    finished: tries.findLast(({ finish }) => finish && finish.at >= leg.dealt)?.id,
    stars: Math.max(0, ...tries.map(({ finish }) => finish?.stars ?? 0)),
  };
}

async function newRide(app: App, player: Player, minutes: number, legs: Leg[]): Promise<Ride> {
  const started = app.clock.date();
  const isFirst = (await overviewsOf(app, player.id)).every(({ lastPlayed }) => lastPlayed === 0);
  const ride = { started, due: started + minutes * MINUTE, isFirst, legs };
  saveRide(app, player.id, ride);
  return ride;
}

const allSettled = (app: App, legs: readonly Leg[]): Promise<Leg[]> =>
  Promise.all(legs.map((leg) => settled(app, leg)));

/** A ride from an earlier trip gets its postcard now, and hands on any puzzle that it left unfinished. */
async function rideToday(app: App, player: Player, typed: string | undefined): Promise<Ride> {
  const ride = rideOf(app, player.id);
  if (ride && isOfThisTrip(app, ride)) return ride;
  const minutes = typed === undefined ? minutesOf(player) : unwrap(parseMinutes(typed));
  if (!ride) return newRide(app, player, minutes, []);
  const last = ride.legs.at(-1);
  const present = await puzzleOnShow(app, player.id, last);
  const legs = await allSettled(app, ride.legs);
  await writePostcard(app, player, { ...ride, legs }, Math.min(ride.due, last?.left ?? last?.dealt ?? ride.due));
  if (!last || !present || present.summary.finish) return newRide(app, player, minutes, []);
  const { id, clock } = present.summary;
  return newRide(app, player, minutes, [{ ...last, plays: [id], dealt: app.clock.date(), clock }]);
}

/** Undefined once it has been left, or if it can no longer be opened. */
async function puzzleOnShow({ plays }: App, player: string, leg: Leg | undefined): Promise<PlayIntro | undefined> {
  const found = leg && leg.left === undefined ? await plays.find(leg.plays.at(-1) ?? '') : undefined;
  return found?.ok && found.value.summary.player === player ? { summary: found.value.summary } : undefined;
}

async function step(app: App, player: Player, route: Route & { screen: 'ride' }): Promise<RideStep> {
  const before = await rideToday(app, player, route.minutes);
  const present = await puzzleOnShow(app, player.id, before.legs.at(-1));
  if (present) return escorted(app, present, route);
  const ride = { ...before, legs: await allSettled(app, before.legs) };
  const timings = ride.legs.flatMap(({ seconds = 0, ...leg }) => (leg.finished ? { ...leg, seconds } : []));
  const now = app.clock.date();
  const trip = {
    seconds: (ride.due - ride.started) / 1000,
    spent: (now - ride.started) / 1000,
    dealt: ride.legs,
    timings,
  };
  const { choices = [], records = [] } = ride.isEnding ? {} : await choicesFor(app, player, ride);
  const choice = chooseLeg(choices, trip, records);
  if (!choice) {
    const id = await writePostcard(app, player, ride, now);
    saveRide(app, player.id, undefined);
    return { arrived: id === undefined ? { screen: 'home' } : { screen: 'postcard', id } };
  }
  const intro = await deal(app, player.id, choice);
  const leg = { ...choice, plays: [intro.summary.id], dealt: app.clock.date(), clock: intro.summary.clock };
  saveRide(app, player.id, { ...ride, legs: [...ride.legs, leg] });
  return escorted(app, { ...intro, saved: undefined }, route);
}

/** The active player's ride in progress, or else a new one. `shown` is what this address showed before, if anything. */
export async function openRide(app: App, route: Route & { screen: 'ride' }, shown?: string): Promise<RideStep> {
  const player = app.players.active;
  // A change of player, or Back, is no wish to set off.
  if (shown !== undefined && !rideOf(app, player.id)) return { arrived: { screen: 'home' } };
  const coming = stepping.get(player.id) ?? step(app, player, route).finally(() => stepping.delete(player.id));
  stepping.set(player.id, coming);
  return coming;
}

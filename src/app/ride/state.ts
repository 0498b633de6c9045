// The ride in progress, and what the player has chosen for their rides.
import * as v from 'valibot';
import type { Player } from '../../core/records/player';
import { Count, Id, Instant } from '../../core/records/schema';
import { LEG_KINDS } from '../../core/ride/plan';
import type { App } from '../app';
import { GAME_IDS } from '../games';
import { readNote, writeNote } from '../people/notes';
import type { Route } from '../route';

const FIRST_MINUTES = 10;
export const MINUTE = 60_000;
/** A ride that is left for this long after it was due belongs to an earlier trip. */
const OVER_AFTER = 30 * MINUTE;

const Leg = v.object({
  game: v.picklist(GAME_IDS),
  kind: v.picklist(LEG_KINDS),
  number: v.optional(Count),
  isSpare: v.optional(v.boolean()),
  usual: v.number(),
  /** Each try at it. The last is the one on show. */
  plays: v.array(Id),
  dealt: Instant,
  /** What its first play's clock showed then. */
  clock: Count,
  /** When the player went on. */
  left: v.optional(Instant),
  /** These three are worked out once it has been left. */
  seconds: v.optional(Count),
  finished: v.optional(Id),
  stars: v.optional(Count),
});
export type Leg = v.InferOutput<typeof Leg>;

const Ride = v.object({
  started: Instant,
  /** The real train goes on whatever the player does, so this is a time on the wall. */
  due: Instant,
  /** Whether the player had finished nothing before it, and so gets only stops. */
  isFirst: v.boolean(),
  /** Whether the player has asked to get off. */
  isEnding: v.optional(v.boolean()),
  legs: v.array(Leg),
});
export type Ride = v.InferOutput<typeof Ride>;

export const rideOf = (app: App, player: string): Ride | undefined => readNote(app, player, 'ride', Ride);

export const saveRide = (app: App, player: string, ride: Ride | undefined): void =>
  writeNote(app, player, 'ride', ride);

export function isOfThisTrip({ clock }: App, { started, due, legs }: Ride): boolean {
  const { dealt = 0, left = 0 } = legs.at(-1) ?? {};
  return clock.date() > started - OVER_AFTER && clock.date() < Math.max(due, dealt, left) + OVER_AFTER;
}

export function rideUnderWay(app: App, player: string): Ride | undefined {
  const ride = rideOf(app, player);
  return ride && isOfThisTrip(app, ride) ? ride : undefined;
}

export const minutesOf = ({ settings }: Player): number => Number(settings['app.rideMinutes']) || FIRST_MINUTES;

export const routeOfRide = (player: Player): Route => ({ screen: 'ride', minutes: String(minutesOf(player)) });

/** Never empty. */
export function gamesOnRide({ settings }: Player): readonly string[] {
  const games = GAME_IDS.filter((game) => settings[`${game}.ride`] !== 'off');
  return games.length > 0 ? games : GAME_IDS;
}

/** A ride in progress then arrives in that many minutes from now. */
export function chooseMinutes(app: App, minutes: number): void {
  const player = app.players.active.id;
  const ride = rideUnderWay(app, player);
  app.players.setSettings({ 'app.rideMinutes': String(minutes) });
  if (ride) saveRide(app, player, { ...ride, due: app.clock.date() + minutes * MINUTE });
}

/** Changes the puzzle that is on show, if there is one. */
export function changeLeg(app: App, player: string, change: (leg: Leg) => Partial<Leg>): void {
  const ride = rideOf(app, player);
  const leg = ride?.legs.at(-1);
  if (ride && leg && leg.left === undefined)
    saveRide(app, player, { ...ride, legs: ride.legs.with(-1, { ...leg, ...change(leg) }) });
}

/** The ride arrives when it is next opened. */
export function endRide(app: App): void {
  const player = app.players.active.id;
  changeLeg(app, player, () => ({ left: app.clock.date() }));
  const ride = rideOf(app, player);
  if (ride) saveRide(app, player, { ...ride, isEnding: true });
}

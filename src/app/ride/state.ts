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

const Leg = v.object({
  game: v.picklist(GAME_IDS),
  kind: v.picklist(LEG_KINDS),
  number: v.optional(Count),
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
  seconds: Count,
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

export const secondsSpent = ({ legs }: Ride): number => legs.reduce((sum, { seconds = 0 }) => sum + seconds, 0);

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
  const ride = rideOf(app, player);
  app.players.setSettings({ 'app.rideMinutes': String(minutes) });
  if (ride) saveRide(app, player, { ...ride, seconds: secondsSpent(ride) + 60 * minutes });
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

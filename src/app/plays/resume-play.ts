// Which play a player is on, and opening it to be played.

import { type Summary } from '../../core/records/summary';
import { helpAndRetryFrom } from '../../core/results/counting';
import type { App } from '../app';
import { kindAt, kindOf } from '../kinds';
import { LivePlay } from '../live/live-play';
import type { Route } from '../route';
import { type PlayIntro, worthReturningTo } from './start-play';

/** Makes a play the one that its player was last on and, if its kind can be, their game in progress. */
export function setCurrent({ players, journal }: App, summary: Summary, isCurrent = kindOf(summary).isCurrent): void {
  const { id, game } = summary;
  const player = players.all.value.find((other) => other.id === summary.player);
  if (player && (player.last !== id || (isCurrent && player.current[game] !== id))) {
    players.edit(player.id, { last: id, current: isCurrent ? { ...player.current, [game]: id } : player.current });
  }
  journal.mirror();
}

/** Resolves once every save so far is in the database or, failing that, mirrored. */
export const whenSaved = ({ journal }: App): Promise<void> => journal.flush();

/** The unfinished game in progress that a play would take the place of. */
export async function displacedBy({ players, plays }: App, coming: Summary): Promise<string | undefined> {
  const id = kindOf(coming).isCurrent ? players.active.current[coming.game] : undefined;
  const found = id === undefined ? undefined : await plays.find(id);
  return worthReturningTo(found?.ok ? found.value.summary : undefined);
}

/** Finds or deals the active player's play at a kind's own address. `shown` was on show there before a reload. */
export async function openAt(app: App, route: Route, shown: string | undefined): Promise<PlayIntro | undefined> {
  const kind = kindAt(route);
  if (shown !== undefined && kind?.isCurrent === false) {
    // The play on show stays, though midnight has passed or it is finished.
    const found = await app.plays.find(shown);
    const saved = found?.ok ? found.value : undefined;
    if (saved?.summary.player === app.players.active.id) return { summary: saved.summary, saved };
  }
  return kind?.open?.(app, route, shown);
}

/** Opens a play with whatever watches over it, and with all the help that its player has had on its deal. */
export async function openToPlay(app: App, intro: PlayIntro, onError: (error: unknown) => void): Promise<LivePlay> {
  const saved = intro.saved ?? (await app.plays.open(intro.summary.id));
  if (!saved.hasOwnHelp) saved.amend(helpAndRetryFrom(saved.summary, await app.plays.otherTries(saved)));
  app.plays.save(saved);
  const live = new LivePlay(app, saved, onError);
  live.watcher = await kindOf(saved.summary).watch?.(app, saved.summary, live, intro);
  return live;
}

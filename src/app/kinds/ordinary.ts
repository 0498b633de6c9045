// Free play: the game in progress in each of the games.

import type { SavedPlay } from '../../core/records/saved-play';
import { err } from '../../core/result';
import type { App } from '../app';
import { nameOfGame } from '../games';
import type { PlayIntro } from '../plays/start-play';
import { dealNew, prefsLike, startOrdinary, worthReturningTo } from '../plays/start-play';
import { readPosition } from '../positions';
import { freePlayEnding, ONE_TRY, rivalToBeat } from './free-play';
import type { Kind } from './kind';

async function openPosition(app: App, id: string, text: string, current?: SavedPlay): Promise<Partial<PlayIntro>> {
  const setup = await readPosition(app, id, text);
  if (!setup.ok) return { problem: err('badPosition', { cause: setup.cause }).cause };
  const setAside = worthReturningTo(current?.summary);
  if (setAside && current?.play.setup === setup.value) return { summary: current.summary };
  return { ...(await startOrdinary(app, id, setup.value, true)), setAside };
}

/** A position if one is given, else the game in progress, else a new deal. A finished game opens only if it was `shown`. */
export async function openGame(app: App, game: string, position?: string, shown?: string): Promise<PlayIntro> {
  const id = app.players.active.current[game];
  const found = id === undefined ? undefined : await app.plays.find(id);
  const current = found?.ok ? found.value : undefined;
  const damage =
    found?.ok === false ? err('currentDamaged', { game: nameOfGame(game), cause: found.cause }) : undefined;
  const given = position === undefined ? {} : await openPosition(app, game, position, current);
  const isWanted = current?.summary.outcome === 'playing' || id === shown;
  if (given.summary) return { problem: damage?.cause, ...given, summary: given.summary };
  if (current && isWanted) return { problem: damage?.cause, ...given, summary: current.summary, saved: current };
  return { problem: damage?.cause, ...given, ...(await dealNew(app, game, current && prefsLike(current))) };
}

export const ordinary: Kind<'ordinary', 'game'> = {
  ...ONE_TRY,
  isCurrent: true,
  restartsAs: 'same',
  keepsBestFinish: ({ isProblem }) => isProblem === true,
  screen: 'game',
  open: (app, { game, position }, shown) => openGame(app, game, position, shown),
  routeOf: ({ game }) => ({ screen: 'game', game }),
  purpose: rivalToBeat,
  ending: freePlayEnding,
};

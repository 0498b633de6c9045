// Which play a player is on, and opening it to be played.
import { isPractice, kindOf } from '../../core/records/kinds';
import type { SavedPlay } from '../../core/records/saved-play';
import { isBegun, type Summary } from '../../core/records/summary';
import { err } from '../../core/result';
import { helpAndRetryFrom } from '../../core/results/counting';
import type { App } from '../app';
import { fetched } from '../fetched';
import { nameOfGame } from '../games';
import { dealNew, type PlayIntro, prefsLike, startOrdinary } from './start-play';

/** The id of a play that a new one would interrupt. */
export const worthReturningTo = (summary: Summary | undefined): string | undefined =>
  summary?.outcome === 'playing' && isBegun(summary) ? summary.id : undefined;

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

async function openPosition(app: App, id: string, text: string, current?: SavedPlay): Promise<Partial<PlayIntro>> {
  const setup = await (await fetched(import('../positions'))).readPosition(app, id, text);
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

export interface OpenedPlay {
  readonly saved: SavedPlay;
  /** For practice, the try at this start that counts. */
  readonly realTry: Summary | undefined;
}

/** Opens a play with all the help that its player has had on its deal. On a start that never varies, help stays with the try. */
export async function openToPlay({ plays }: App, intro: PlayIntro): Promise<OpenedPlay> {
  const saved = intro.saved ?? (await plays.open(intro.summary.id));
  const { play, summary, hasOwnHelp } = saved;
  const all = hasOwnHelp && !isPractice(summary) ? [] : await plays.playsOf(play.setup, summary.id);
  const tries = all.filter(({ player, game }) => player === summary.player && game === summary.game);
  if (!hasOwnHelp) saved.amend(helpAndRetryFrom(summary, tries));
  plays.save(saved);
  const real = isPractice(summary)
    ? tries.filter((other) => !isPractice(other) && other.started <= summary.started)
    : [];
  return { saved, realTry: real.sort((a, b) => b.started - a.started).at(0) };
}

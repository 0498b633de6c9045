// The ways that a play begins. Each saves the new play, and returns what the play screen needs to introduce it.

import type { Prefs } from '../../core/contract/options';
import type { Setup } from '../../core/contract/rules';
import { begin, unplayed } from '../../core/engine/replay';
import { Random } from '../../core/random';
import type { NewPlay, SavedPlay } from '../../core/records/saved-play';
import { isBegun, isOwnPosition, type Summary } from '../../core/records/summary';
import { type Problem, unwrap } from '../../core/result';
import { freshSeed } from '../../platform/device/random';
import type { App } from '../app';
import { loadGame } from '../games';
import type { Escort } from '../live/escort';
import { gamePrefs, scoped } from '../preferences';
import { inSlices } from '../slices';

export interface PlayIntro {
  readonly summary: Summary;
  /** The play itself, where it has only just been read or made, so that it need not be read and replayed again. */
  readonly saved?: SavedPlay;
  /** How to show the deal being made. */
  readonly opening?: string;
  /** The id of the unfinished play that this one took the place of. */
  readonly setAside?: string;
  /** Why this is not the play that was asked for. */
  readonly problem?: Problem;
  /** Given while it is played as part of a ride. */
  readonly escort?: Escort;
}

const PRACTICE = { kind: 'practice' } as const;

export type Start = Omit<NewPlay, 'player'> &
  Partial<Pick<Summary, 'player' | 'edition' | 'undos' | 'hints' | 'retry'>>;

/** The id of a play that a new one would interrupt. */
export const worthReturningTo = (summary: Summary | undefined): string | undefined =>
  summary?.outcome === 'playing' && isBegun(summary) ? summary.id : undefined;

/** For the active player, unless another is given. */
export async function startPlay({ plays, players }: App, start: Start): Promise<PlayIntro> {
  const { player = players.active.id, edition, undos = 0, hints = 0, retry, ...rest } = start;
  const saved = await plays.create({ ...rest, player }, edition);
  saved.amend({ undos, hints, ...(retry && { retry }) });
  plays.save(saved);
  return { summary: saved.summary, saved };
}

export async function reopen({ plays }: Pick<App, 'plays'>, id: string): Promise<PlayIntro> {
  return { summary: (await plays.open(id)).summary };
}

export const startOrdinary = (app: App, game: string, setup: Setup, isOwn = false): Promise<PlayIntro> =>
  startPlay(app, { game, history: unplayed(setup), isOwn, occasion: { kind: 'ordinary' } });

/** In the player's remembered mode, except as `picked` says. */
export async function dealNew(app: App, game: string, picked: Prefs = {}): Promise<PlayIntro> {
  const loaded = await loadGame(game);
  const prefs = gamePrefs(game, loaded, { ...app.players.active.settings, ...scoped(game, picked) });
  const screen = app.isUpright() ? 'upright' : 'sideways';
  const dealing = loaded.menu.modes.find(({ id }) => id === prefs.mode)?.isDealtInWorker
    ? app.worker.ask(game, 'deal', [prefs, freshSeed(), screen])
    : inSlices(app.clock, loaded.dealer.deal(prefs, new Random(freshSeed()), screen));
  const { setup, opening } = await dealing;
  return { ...(await startOrdinary(app, game, setup)), opening };
}

/** The mode and options that deal another game like this one. Empty where the menu deals none such. */
export function prefsLike({ game: { menu }, summary, kind }: SavedPlay): Prefs {
  const prefs = kind.isFromMenu && !isOwnPosition(summary.mode) ? menu.prefsOf(summary.mode) : {};
  if (!menu.modes.some(({ id }) => id === prefs.mode)) return {};
  const options = menu.dealOptions.filter(({ key, modes }) => key in prefs && (!modes || modes.includes(prefs.mode)));
  return { mode: prefs.mode, ...Object.fromEntries(options.map(({ key }) => [key, prefs[key]])) };
}

/** A fresh deal in the mode of a play, which need not be the remembered one. */
export async function dealLike(app: App, id: string): Promise<PlayIntro> {
  const saved = await app.plays.open(id);
  return dealNew(app, saved.summary.game, prefsLike(saved));
}

/** Another deal like a finished one. A player's own position has no others like it, so it is set up again. */
export async function playAgain(app: App, id: string): Promise<PlayIntro> {
  const { summary } = await app.plays.open(id);
  return isOwnPosition(summary.mode) ? restart(app, id) : dealLike(app, id);
}

/** Starts the same deal again. If no move has been made, the play is kept, so a slip on Restart costs no first try. */
export async function restart(app: App, id: string): Promise<PlayIntro> {
  const saved = await app.plays.open(id);
  const { summary, play } = saved;
  const leavesHintBehind = saved.hasOwnHelp && summary.hints > 0 && saved.kind.restartsAs === 'same';
  if (summary.length === 0 && !summary.finish && !leavesHintBehind) {
    saved.update({ ...play, snapshot: unwrap(begin(saved.game.rules, play.setup)) });
    app.plays.save(saved);
    return { summary: saved.summary };
  }
  const { game, edition, mode } = summary;
  const retry = saved.kind.restartsAs === 'same';
  const occasion = retry ? { ...summary.occasion, rival: undefined } : PRACTICE;
  return startPlay(app, { game, edition, occasion, retry, history: unplayed(play.setup), isOwn: isOwnPosition(mode) });
}

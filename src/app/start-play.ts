// The ways that a play begins. Each saves the new play, and returns what the play screen needs to introduce it.
import { formatDay, parseDay, today } from '../core/calendar';
import type { Prefs } from '../core/contract/options';
import type { Setup } from '../core/contract/rules';
import { begin, unplayed } from '../core/engine/replay';
import { kindOf } from '../core/records/kinds';
import type { NewPlay, SavedPlay } from '../core/records/saved-play';
import { isOwnPosition, type Summary } from '../core/records/summary';
import { err, fail, type Problem, unwrap } from '../core/result';
import { freshSeed } from '../platform/device/random';
import type { App } from './app';
import { loadGame } from './games';
import { gamePrefs, scoped } from './preferences';

export interface PlayIntro {
  readonly summary: Summary;
  /** How to show the deal being made. */
  readonly opening?: string;
  /** The id of the unfinished play that this one took the place of. */
  readonly setAside?: string;
  /** Why this is not the play that was asked for. */
  readonly problem?: Problem;
}

const PRACTICE = { kind: 'practice' } as const;

type Start = Omit<NewPlay, 'player'> & Partial<Pick<Summary, 'player' | 'edition' | 'undos' | 'hints'>>;

/** For the active player, unless another is given. */
export async function startPlay({ plays, players }: App, start: Start): Promise<PlayIntro> {
  const { player = players.active.id, edition, undos = 0, hints = 0, ...rest } = start;
  const saved = await plays.create({ ...rest, player }, edition);
  saved.amend({ undos, hints });
  plays.save(saved);
  return { summary: saved.summary };
}

export const startOrdinary = (app: App, game: string, setup: Setup, isOwn = false): Promise<PlayIntro> =>
  startPlay(app, { game, history: unplayed(setup), isOwn, occasion: { kind: 'ordinary' } });

/** In the player's remembered mode, except as `picked` says. */
export async function dealNew(app: App, game: string, picked: Prefs = {}): Promise<PlayIntro> {
  const prefs = gamePrefs(game, await loadGame(game), { ...app.players.active.settings, ...scoped(game, picked) });
  const screen = app.isUpright() ? 'upright' : 'sideways';
  const last = await app.plays.find(app.players.active.current[game] ?? '').catch(() => undefined);
  const given = last?.ok ? { ...prefs, previous: last.value.play.setup } : prefs;
  const { setup, opening } = await app.worker.ask(game, 'deal', [given, freshSeed(), screen]);
  return { ...(await startOrdinary(app, game, setup)), opening };
}

/** A fresh deal in the mode of a play, which need not be the remembered one. */
export async function dealLike(app: App, id: string): Promise<PlayIntro> {
  const { game, summary } = await app.plays.open(id);
  const prefs = isOwnPosition(summary.mode) ? {} : game.menu.prefsOf(summary.mode);
  return dealNew(app, summary.game, game.menu.modes.some((mode) => mode.id === prefs.mode) ? prefs : {});
}

/** The same deal again. Before any move that is the same play, so a slip on Restart costs no first try. */
export async function restart(app: App, id: string): Promise<PlayIntro> {
  const saved: SavedPlay = await app.plays.open(id);
  const { summary, play } = saved;
  if (summary.length === 0 && !summary.finish) {
    saved.update({ ...play, snapshot: unwrap(begin(saved.game.rules, play.setup)) });
    app.plays.save(saved);
    return { summary: saved.summary };
  }
  const { game, edition, mode } = summary;
  const occasion = kindOf(summary).restartsAs === 'same' ? { ...summary.occasion, rival: undefined } : PRACTICE;
  return startPlay(app, { game, edition, occasion, history: unplayed(play.setup), isOwn: isOwnPosition(mode) });
}

/** A day's deal, as a play's start. */
export async function dealDaily({ worker, clock }: App, game: string, date: string, player: string): Promise<Start> {
  const { earlierRules, rules } = await loadGame(game);
  const { setup, target, edition = (earlierRules?.[0] ?? rules).edition } = await worker.ask(game, 'daily', [date]);
  const occasion = { kind: 'daily', date, target: String(target), zone: clock.zone(clock.date()) } as const;
  return { id: dailyId(player, game, date), player, game, edition, occasion, history: unplayed(setup), isOwn: false };
}

/** The same in every tab and on every phone, so that there is only ever one first try. */
const dailyId = (player: string, game: string, date: string): string => `${player.slice(0, 20)}-${game}-${date}`;

/** The active player's first try at a day's puzzle, dealt now if they have none. */
export async function openDaily(app: App, game: string, date: string): Promise<PlayIntro> {
  const player = app.players.active.id;
  const day = parseDay(date) ?? fail('notADate');
  const tries = (await app.plays.dailies(player, date)).filter((play) => play.game === game);
  const found = await app.plays.find(tries.sort((a, b) => a.started - b.started)[0]?.id ?? dailyId(player, game, date));
  if (found?.ok) return { summary: found.value.summary };
  if (day > today(app.clock)) fail('futureTicket', { today: formatDay(today(app.clock)) });
  const daily = await dealDaily(app, game, date, player);
  if (!found) return startPlay(app, daily);
  const practice = await startPlay(app, { ...daily, id: undefined, occasion: PRACTICE });
  return { ...practice, problem: err('firstTryDamaged', { cause: found.cause }).cause };
}

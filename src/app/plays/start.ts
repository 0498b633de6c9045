import { describeProblem } from '../games';
import { dayAt, formatDay, parseDay } from '../../core/calendar';
import { type NewPlay, type SavedPlay, unplayed } from '../../core/records/saved-play';
import { isOwnPosition, type Summary } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import type { Route } from '../../ui/navigation/route';
import type { Setup } from '../../core/contract/rules';
import { freshSeed } from '../../platform/device/random';
import { findSummaries } from '../../platform/storage/play-store';
import { loadGame } from '../games';
import type { Arrival } from '../../ui/navigation/navigation';
import { gamePrefs } from '../../ui/preferences';
import type { Services } from '../../ui/services';

export const today = ({ clock }: Services): number => dayAt(clock.date(), clock.zone());

export const originOf = ({ mode }: Pick<Summary, 'mode'>): NewPlay['origin'] => (isOwnPosition(mode) ? 'own' : 'dealt');

export function routeOf({ id, game, occasion }: Summary): Route {
  if (occasion.kind === 'ordinary') return { screen: 'game', game };
  return { screen: 'play', id };
}

/** Makes a play the one that its player is on, and saves it. Only on the game's own route does it set another aside. */
export function takeUp({ library, roster }: Services, open: SavedPlay, seat: Route['screen']): void {
  const { id, player, game } = open.summary;
  const known = roster.players.value.find((other) => other.id === player);
  const isOrdinary = seat === 'game';
  library.part(open);
  if (known?.last === id && (!isOrdinary || known.current[game] === id)) return;
  roster.edit(player, (stored) => ({
    ...stored,
    last: id,
    current: isOrdinary ? { ...stored.current, [game]: id } : stored.current,
  }));
}

/** Starts a play for the active player. */
export const startPlay = async (services: Services, opening: Omit<NewPlay, 'player'>): Promise<SavedPlay> =>
  unwrap(await services.library.start({ player: services.roster.active.id, ...opening }));

export const startOrdinary = (
  services: Services,
  game: string,
  setup: Setup,
  origin: NewPlay['origin'],
): Promise<SavedPlay> => startPlay(services, { game, line: unplayed(setup), origin, occasion: { kind: 'ordinary' } });

export async function dealNew(services: Services, game: string): Promise<Arrival> {
  const prefs = gamePrefs(game, await loadGame(game), services.roster.active.settings);
  const screen = innerHeight >= innerWidth ? 'upright' : 'sideways';
  const { setup, opening } = await services.worker.ask(game, 'deal', [prefs, freshSeed(), screen]);
  return { open: await startOrdinary(services, game, setup, 'dealt'), opening };
}

/** The same deal again. Where only the first try counts, it is practice. */
export async function restartDeal(services: Services, { summary, play }: SavedPlay): Promise<Arrival> {
  const kind = summary.occasion.kind === 'ordinary' ? 'ordinary' : 'practice';
  const opening = {
    game: summary.game,
    line: unplayed(play.setup),
    origin: originOf(summary),
    occasion: { kind },
  } as const;
  return {
    open: await startPlay(services, opening),
    notice: kind === 'practice' ? 'Practice: only the first try counts.' : undefined,
  };
}

/** The player's first try at a day's puzzle, dealt now if they have none. */
export async function openDaily(services: Services, game: string, date: string): Promise<Arrival> {
  const { library, roster, database, worker, clock, alert } = services;
  const player = roster.active.id;
  const day = parseDay(date);
  if (day === undefined) throw new Error('That is not a date. Write it as YYYY-MM-DD.');
  // The same id in every tab and on every phone, so that there is only ever one first try.
  const id = `${player.slice(0, 20)}-${game}-${date}`;
  const tries = await findSummaries(database, 'daily', player, date).catch(() => []);
  const first = tries.filter((play) => play.game === game).sort((a, b) => a.started - b.started)[0];
  const found = await library.open(first?.id ?? id);
  if (found?.ok) return { open: found.value };
  if (day > today(services)) throw new Error(`That ticket is not valid yet: today is ${formatDay(today(services))}.`);
  const { setup, target } = await worker.ask(game, 'daily', [date]);
  const opening = { game, line: unplayed(setup), origin: 'dealt' } as const;
  if (found) {
    alert.set(
      `Your first try could not be opened. ${describeProblem(found.cause)} It is kept in History; this is practice.`,
    );
    return { open: await startPlay(services, { ...opening, occasion: { kind: 'practice' } }) };
  }
  const occasion = { kind: 'daily', date, target: String(target), zone: clock.zone() } as const;
  return { open: await startPlay(services, { ...opening, id, occasion }) };
}

export async function openStored({ library }: Services, id: string): Promise<SavedPlay> {
  const found = await library.open(id);
  if (!found) throw new Error('That game is not on this device.');
  if (!found.ok) throw new Error(`That game could not be opened. ${describeProblem(found.cause)}`);
  return found.value;
}

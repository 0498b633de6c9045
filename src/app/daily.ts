import { formatDay, parseDay, today } from '../core/calendar';
import { unplayed } from '../core/engine/replay';
import { err, fail } from '../core/result';
import { ticketsOf } from '../core/results/ticket';
import type { App } from './app';
import { loadGame } from './games';
import { type PlayIntro, type Start, startPlay } from './plays/start-play';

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
  const tries = await app.plays.dailies(player, date);
  const counted = ticketsOf(tries).get(day)?.get(game);
  const found = await app.plays.find(counted?.id ?? dailyId(player, game, date));
  if (found?.ok) return { summary: found.value.summary };
  if (day > today(app.clock)) fail('futureTicket', { today: formatDay(today(app.clock)) });
  const daily = await dealDaily(app, game, date, player);
  if (!found) return startPlay(app, daily);
  const practice = await startPlay(app, { ...daily, id: undefined, occasion: { kind: 'practice' } });
  return { ...practice, problem: err('firstTryDamaged', { cause: found.cause }).cause };
}

// One of the five games on a day's ticket.

import { formatDay, parseDay, today } from '../../core/calendar';
import type { Variant } from '../../core/contract/game';
import { unplayed } from '../../core/engine/replay';
import type { PlayOf } from '../../core/records/kind-rules';
import { byFinish } from '../../core/records/summary';
import { err, fail } from '../../core/result';
import { gradeOf, stampsOn, ticketsOf } from '../../core/results/ticket';
import { TICKET_GAMES } from '../games';
import * as t from '../../locales/kinds';
import { optional } from '../../core/optional';
import { formatDate } from '../../text/format';
import { formatTarget } from '../../text/results';
import type { App } from '../app';
import { loadGame } from '../games';
import type { LivePlay } from '../live/live-play';
import type { Offer } from '../live/watcher';
import { type PlayIntro, type Start, startPlay } from '../plays/start-play';
import { ONE_TRY, rivalToBeat } from './free-play';
import type { Ending, Kind } from './kind';

/** A day's deal, as a play's start. */
export async function dealDaily({ worker, clock }: App, game: string, date: string, player: string): Promise<Start> {
  const { earlierRules, rules } = await loadGame(game);
  const { setup, target, edition = (earlierRules?.[0] ?? rules).edition } = await worker.ask(game, 'daily', [date]);
  const occasion = { kind: 'daily', date, target: String(target), zone: clock.zone(clock.date()) } as const;
  return { id: dailyId(player, game, date), player, game, edition, occasion, history: unplayed(setup), isOwn: false };
}

/** The same in every tab and on every phone, so that there is only ever one first try. */
const dailyId = (player: string, game: string, date: string): string => `${player.slice(0, 20)}-${game}-${date}`;

/** The active player's first try at a day's game, dealt now if they have none. */
export async function openDaily(app: App, game: string, date: string): Promise<PlayIntro> {
  const player = app.players.active.id;
  const day = parseDay(date) ?? fail('notADate');
  const tries = await app.plays.dailies(player, date);
  const counted = ticketsOf(tries).get(day)?.get(game);
  const found = await app.plays.find(counted?.id ?? dailyId(player, game, date));
  if (found?.ok) return { summary: found.value.summary };
  if (day > today(app.clock)) fail('futureTicket', { today: formatDay(today(app.clock)) });
  const start = await dealDaily(app, game, date, player);
  if (!found) return startPlay(app, start);
  const practice = await startPlay(app, { ...start, id: undefined, occasion: { kind: 'practice' } });
  return { ...practice, problem: err('firstTryDamaged', { cause: found.cause }).cause };
}

/** The next game on a daily's ticket that has no stamp. */
function nextOnTicket(dailies: readonly PlayOf<'daily'>[], { game }: PlayOf<'daily'>): string | undefined {
  const stamped = dailies.filter(({ finish }) => finish);
  const after = TICKET_GAMES.indexOf(game);
  const others = [...TICKET_GAMES.slice(after + 1), ...TICKET_GAMES.slice(0, after)];
  return others.find((id) => stamped.every((play) => play.game !== id));
}

/** Whether a daily's stamp is the one that filled its ticket. */
function fillsTicket(dailies: readonly PlayOf<'daily'>[], play: PlayOf<'daily'>): boolean {
  const stamps = stampsOn(ticketsOf(dailies), parseDay(play.occasion.date) ?? 0);
  return stamps.length === TICKET_GAMES.length && stamps.toSorted(byFinish).at(-1)?.id === play.id;
}

async function ending(app: App, play: PlayOf<'daily'>, { saved }: LivePlay): Promise<Ending> {
  const { date, target } = play.occasion;
  const isToday = date === formatDay(today(app.clock));
  const offers: Offer[] = [{ label: t.yourTicket(), up: { screen: 'daily', date: isToday ? undefined : date } }];
  const dailies = await optional(app.plays.dailies(play.player, date));
  const game = dailies && nextOnTicket(dailies, play);
  if (game) offers.unshift({ label: t.nextDaily(), replace: { screen: 'dailyGame', game, date } });
  const note = play.finish && t.stamped({ grade: gradeOf(saved.variant, play.finish, target) });
  return {
    offers,
    note,
    isStamped: !!note,
    isTicketFull: dailies && fillsTicket(dailies, play),
    canChallenge: true,
  };
}

function ticketLine({ occasion: { date, target } }: PlayOf<'daily'>, variant: Variant): string {
  return t.ticketFor({ date: formatDate(parseDay(date) ?? 0), target: formatTarget(variant, target) });
}

export const daily: Kind<'daily', 'dailyGame'> = {
  ...ONE_TRY,
  isFromMenu: false,
  screen: 'dailyGame',
  open: (app, { game, date }) => openDaily(app, game, date ?? formatDay(today(app.clock))),
  note: () => t.dailyNote(),
  purpose: (play, variant) => rivalToBeat(play, variant) ?? ticketLine(play, variant),
  target: ({ occasion }) => occasion.target,
  ending,
};

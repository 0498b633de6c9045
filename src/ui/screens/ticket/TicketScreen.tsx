import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DayNumber, formatDay, parseDay } from '../../../core/calendar';
import type { Game } from '../../../core/contract/game';
import { variantFor } from '../../../core/results/ranking';
import type { DailyPlay } from '../../../core/records/kinds';
import { hasStar, stampsIn, stampsOn, streaksOf, ticketsOf } from '../../../core/results/ticket';
import * as home from '../../../locales/home';
import * as t from '../../../locales/ticket';
import { formatDate, formatNotes } from '../../../text/format';
import { formatHelp } from '../../../text/summaries';
import { shareText } from '../../../platform/device/sharing';
import { Button } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { Page } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { GAME_IDS, loadAllGames, nameOfGame } from '../../../app/games';
import { GAMES } from '../../../app/game-list';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { useToday } from '../../use-today';
import './ticket.css';
import { Calendar } from './Calendar';
import { TicketRow } from './TicketRow';

/** How each puzzle went, and nothing that gives one away. */
function formatTicket(
  day: DayNumber,
  stamps: readonly DailyPlay[],
  games: Readonly<Record<string, Game>>,
  days: number,
): string {
  const lines = GAME_IDS.map((id) => {
    const name = nameOfGame(id);
    const play = stamps.find(({ game }) => game === id);
    if (!play?.finish) return `⬜ ${name}`;
    const help = formatHelp(play.finish);
    return `${hasStar(variantFor(games[id], play.mode), play) ? '⭐' : '✅'} ${help ? t.shareHelped({ game: name, help }) : name}`;
  });
  const foot = formatNotes(
    home.stamps({ count: stamps.length, total: GAMES.length }),
    days > 0 && home.streak({ days }),
  );
  return [t.shareTitle({ date: formatDay(day) }), ...lines, foot, `${location.origin}${location.pathname}#/daily`].join(
    '\n',
  );
}

const loadDailies = ({ plays }: LoadContext, player: string, _returns: number): Promise<DailyPlay[]> =>
  plays.dailies(player);

export function TicketScreen({ date = '' }: { date?: string }): VNode {
  const { navigation, players } = useServices();
  const { today, zone, returns } = useToday();
  const { value: dailies = [], busy } = useLoad(loadDailies, players.active.id, returns);
  const tickets = ticketsOf(dailies);
  const streaks = streaksOf(stampsIn(dailies.filter(({ finish }) => finish)), today, zone);
  const { value: games } = useLoad(loadAllGames);
  const [chosen, setChosen] = useState(parseDay(date));
  const [said, say] = useState('');
  const day = chosen ?? today;
  // In the address, so that coming back from a past day's puzzle finds that day.
  const choose = (picked: DayNumber): void => {
    setChosen(picked === today ? undefined : picked);
    navigation.rename({ screen: 'daily', date: picked === today ? undefined : formatDay(picked) });
  };
  const stamps = stampsOn(tickets, day);
  const share = async (): Promise<void> => {
    if (!games) return;
    const text = formatTicket(day, stamps, games, streaks.current);
    say({ shared: '', copied: t.copied(), failed: text }[await shareText(text)]);
  };
  return (
    <Page title={t.title({ isToday: day === today })} corner={<PlayerPill />} busy={busy || !games}>
      <section class="ticket" aria-label={t.ticket()}>
        <div class="ticket-head">
          <h2>{t.day({ weekday: formatDate(day, 'weekday'), date: formatDate(day) })}</h2>
          <p>{t.stamped({ count: stamps.length, total: GAMES.length })}</p>
        </div>
        <ul>
          {GAMES.map((entry) => (
            <TicketRow
              key={`${entry.id} ${day}`}
              entry={entry}
              game={busy ? undefined : games?.[entry.id]}
              date={formatDay(day)}
              play={tickets.get(day)?.get(entry.id)}
            />
          ))}
        </ul>
        <p class="ticket-foot">{t.streaks(streaks)}</p>
      </section>
      <Button label={t.share()} icon={ICONS.share} once act={() => void share()} />
      <p role="status" class="dim ticket-text">
        {said}
      </p>
      <Calendar tickets={tickets} today={today} chosen={day} choose={choose} />
      <p class="dim">{t.about()}</p>
    </Page>
  );
}

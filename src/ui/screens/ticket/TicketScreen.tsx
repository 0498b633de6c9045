import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DayNumber, formatDay, formatDate, WEEKDAYS, weekdayOf } from '../../../core/calendar';
import type { Game } from '../../../core/contract/game';
import { variantFor } from '../../../core/results/ranking';
import { type DailyPlay, meetsTarget, stampsOn } from '../../../core/results/ticket';
import { counted } from '../../../text/format';
import { shareText } from '../../../platform/device/sharing';
import { ActionButton } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import { Page } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { GAME_IDS, GAMES, loadGames } from '../../../app/games';
import { useLoad } from '../../hooks';
import { useTickets } from './use-tickets';
import './ticket.css';
import { Calendar } from './Calendar';
import { TicketRow } from './TicketRow';

/** How each puzzle went, and nothing that gives one away. */
function boastOf(
  day: DayNumber,
  stamps: readonly DailyPlay[],
  games: Readonly<Record<string, Game>>,
  streak: number,
): string {
  const lines = GAMES.map(({ id, name }) => {
    const play = stamps.find(({ game }) => game === id);
    if (!play?.finish) return `⬜ ${name}`;
    const isMet = meetsTarget(variantFor(games[id], play.mode), play.finish, play.occasion.target);
    return `${isMet ? '⭐' : '✅'} ${name}${play.finish.helped ? ' (with help)' : ''}`;
  });
  const foot = `${stamps.length} of ${GAMES.length}${streak > 0 ? ` · ${streak}-day streak` : ''}`;
  return [
    `Window Seat ticket, ${formatDay(day)}`,
    ...lines,
    foot,
    `${location.origin}${location.pathname}#/daily`,
  ].join('\n');
}

export function TicketScreen(): VNode {
  const { tickets, today, streaks, busy } = useTickets();
  const { value: games } = useLoad(() => loadGames(GAME_IDS), []);
  const [chosen, choose] = useState<DayNumber>();
  const [said, say] = useState('');
  const day = chosen ?? today;
  const stamps = stampsOn(tickets, day);
  const share = async (): Promise<void> => {
    if (!games) return;
    const boast = boastOf(day, stamps, games, streaks.current);
    say({ shared: '', copied: 'Copied, with no spoilers.', failed: boast }[await shareText(boast)]);
  };
  return (
    <Page title={day === today ? 'Today’s ticket' : 'Day ticket'} corner={<PlayerPill />} busy={busy || !games}>
      <section class="ticket" aria-label="Ticket">
        <div class="ticket-head">
          <h2>
            {WEEKDAYS[weekdayOf(day)]} {formatDate(day)}
          </h2>
          <p>
            Day return · {stamps.length} of {GAMES.length} stamped
          </p>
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
        <p class="ticket-foot">
          Streak: {counted(streaks.current, 'day')} · longest: {counted(streaks.longest, 'day')}
        </p>
      </section>
      <ActionButton action={{ label: 'Share result', icon: ICONS.share, act: () => void share() }} />
      <p role="status" class="dim boast">
        {said}
      </p>
      <Calendar tickets={tickets} today={today} chosen={day} choose={choose} />
      <p class="dim">
        Everyone gets the same puzzles. Your first try counts, and later ones are practice. One stamp a day keeps your
        streak, and playing a missed day mends it.
      </p>
    </Page>
  );
}

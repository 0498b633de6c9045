import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES_ON_TICKET } from '../../../app/game-list';
import { loadAllGames, nameOfGame } from '../../../app/games';
import { type DayNumber, formatDay, parseDay } from '../../../core/calendar';
import type { Game } from '../../../core/contract/game';
import type { PlayOf } from '../../../core/records/kind-rules';
import { variantFor } from '../../../core/results/ranking';
import { streaksOf } from '../../../core/results/streaks';
import { type Grade, gradeOf, stampsIn, stampsOn, ticketsOf } from '../../../core/results/ticket';
import { TICKET_GAMES } from '../../../app/games';
import * as t from '../../../locales/ticket';
import { shareText } from '../../../platform/device/sharing';
import { formatDate } from '../../../text/format';
import { formatTicket, type Stamp } from '../../../text/ticket';
import { Button } from '../../components/Action';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page } from '../../components/Page';
import { linkTo } from '../../components/sharing/LinkOffer';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { useToday } from '../../use-today';
import './ticket.css';
import { Calendar } from './Calendar';
import { TicketRow } from './TicketRow';

function stampOf(play: PlayOf<'daily'> | undefined, game: Game | undefined): Stamp | undefined {
  if (!play?.finish || !game) return undefined;
  const variant = variantFor(game, play.mode);
  return { variant, finish: play.finish, grade: gradeOf(variant, play.finish, play.occasion.target) };
}

const loadDailies = ({ plays }: LoadContext, player: string, _returns: number): Promise<PlayOf<'daily'>[]> =>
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
  const gradesOn = (other: DayNumber): Grade[] =>
    stampsOn(tickets, other).flatMap((play) => stampOf(play, games?.[play.game])?.grade ?? []);
  const share = async (): Promise<void> => {
    if (!games) return;
    const lines = TICKET_GAMES.map((id) => ({
      name: nameOfGame(id),
      stamp: stampOf(tickets.get(day)?.get(id), games[id]),
    }));
    const text = formatTicket(day, lines, streaks.current, linkTo({ screen: 'daily' }));
    say({ shared: '', copied: t.copied(), failed: text }[await shareText(text)]);
  };
  return (
    <Page title={t.title({ isToday: day === today })} corner={<PlayerPill />} busy={busy || !games}>
      <section class="ticket" aria-label={t.ticket()}>
        <div class="ticket-head">
          <h2>{t.day({ weekday: formatDate(day, 'weekday'), date: formatDate(day) })}</h2>
          <p>{t.stamped({ count: stamps.length, total: TICKET_GAMES.length })}</p>
        </div>
        <ul>
          {GAMES_ON_TICKET.map((entry) => (
            <TicketRow
              key={`${entry.id} ${day}`}
              entry={entry}
              game={busy ? undefined : games?.[entry.id]}
              date={formatDay(day)}
              play={tickets.get(day)?.get(entry.id)}
            />
          ))}
        </ul>
        {streaks.longest > 0 && <p class="ticket-foot">{t.streaks(streaks)}</p>}
      </section>
      {stamps.length > 0 && <Button label={t.share()} icon={ICONS.share} once act={() => void share()} />}
      <p role="status" class="dim ticket-text">
        {said}
      </p>
      <Calendar tickets={tickets} gradesOn={gradesOn} today={today} chosen={day} choose={choose} />
      <p class="dim">{t.about()}</p>
    </Page>
  );
}

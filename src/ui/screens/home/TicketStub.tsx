import type { VNode } from 'preact';
import { stampsOn } from '../../../core/results/ticket';
import { GAMES } from '../../../app/game-list';
import * as t from '../../../locales/home';
import { formatNotes } from '../../../text/format';
import { useTickets } from '../ticket/use-tickets';

export function TicketStub(): VNode {
  const { tickets, today, streaks } = useTickets();
  const stamped = stampsOn(tickets, today).map(({ game }) => game);
  return (
    <a class="stub" href="#/daily">
      <strong>{t.ticket()}</strong>{' '}
      <span class="punches">
        {GAMES.map(({ id }) => (
          <i key={id} class={stamped.includes(id) ? 'punched' : undefined} />
        ))}
      </span>
      <small>
        {formatNotes(
          t.stamps({ count: stamped.length, total: GAMES.length }),
          streaks.current > 0 && t.streak({ days: streaks.current }),
        )}
      </small>
    </a>
  );
}

import type { VNode } from 'preact';
import { stampsOn } from '../../../core/results/ticket';
import { GAMES } from '../../../app/games';
import { useTickets } from '../ticket/use-tickets';

export function TicketStub(): VNode {
  const { tickets, today, streaks } = useTickets();
  const stamped = stampsOn(tickets, today).map(({ game }) => game);
  return (
    <a class="stub" href="#/daily">
      <strong>Today’s ticket</strong>{' '}
      <span class="punches">
        {GAMES.map(({ id }) => (
          <i key={id} class={stamped.includes(id) ? 'punched' : undefined} />
        ))}
      </span>
      <small>
        {stamped.length} of {GAMES.length}
        {streaks.current > 0 && ` · ${streaks.current}-day streak`}
      </small>
    </a>
  );
}

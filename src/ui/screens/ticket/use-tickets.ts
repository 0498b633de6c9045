import type { DayNumber } from '../../../core/calendar';
import { streaksOf, type Tickets, ticketsOf } from '../../../core/results/ticket';
import { findSummaries } from '../../../platform/storage/play-store';
import { today } from '../../../app/plays/start';
import { useLoad, usePlayer, useRenderOn } from '../../hooks';
import { useServices } from '../../services';

const NONE: Tickets = new Map();

/** The active player's tickets. The date is read again whenever the app comes back into view. */
export function useTickets(): {
  tickets: Tickets;
  today: DayNumber;
  streaks: ReturnType<typeof streaksOf>;
  busy: boolean;
} {
  const services = useServices();
  const { saver, database, clock } = services;
  const player = usePlayer().id;
  const returns = useRenderOn(document, 'visibilitychange');
  const { value: tickets = NONE, busy } = useLoad(async () => {
    await saver.flush();
    return ticketsOf(await findSummaries(database, 'daily', player));
  }, [player, returns]);
  const day = today(services);
  return { tickets, today: day, streaks: streaksOf(tickets, day, clock.zone()), busy };
}

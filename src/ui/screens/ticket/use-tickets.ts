import { useEffect, useState } from 'preact/hooks';
import { type DayNumber, today } from '../../../core/calendar';
import type { Streak } from '../../../core/results/statistics';
import { streaksOf, type Tickets, ticketsOf } from '../../../core/results/ticket';
import { type LoadContext, useLoad, useRenderOn } from '../../hooks';
import { useServices } from '../../services';

const NONE: Tickets = new Map();
/** A timer set for midnight would miss it if the phone slept or changed zone, so the date is read each minute. */
const MINUTE = 60_000;

const load = async ({ plays }: LoadContext, player: string, _returns: number): Promise<Tickets> =>
  ticketsOf(await plays.dailies(player));

/** The active player's tickets, and a date that keeps up with the clock. */
export function useTickets(): { tickets: Tickets; today: DayNumber; streaks: Streak; busy: boolean } {
  const { clock, players } = useServices();
  const { value: tickets = NONE, busy } = useLoad(load, players.active.id, useRenderOn(document, 'visibilitychange'));
  const [minutes, setMinutes] = useState(0);
  useEffect(() => clock.after(MINUTE - (clock.date() % MINUTE), () => setMinutes(minutes + 1)), [clock, minutes]);
  const day = today(clock);
  return { tickets, today: day, streaks: streaksOf(tickets, day, clock.zone(clock.date())), busy };
}

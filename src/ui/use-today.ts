import { useEffect, useState } from 'preact/hooks';
import { type DayNumber, today } from '../core/calendar';
import { useRenderOn } from './hooks';
import { useServices } from './services';

/** A timer set for midnight would miss it if the phone slept or changed zone, so the date is read each minute. */
const MINUTE = 60_000;

/** A date that keeps up with the clock, its time zone, and a count of the page's returns from the background. */
export function useToday(): { today: DayNumber; zone: number; returns: number } {
  const { clock } = useServices();
  const [minutes, setMinutes] = useState(0);
  useEffect(() => clock.after(MINUTE - (clock.date() % MINUTE), () => setMinutes(minutes + 1)), [clock, minutes]);
  return { today: today(clock), zone: clock.zone(clock.date()), returns: useRenderOn(document, 'visibilitychange') };
}

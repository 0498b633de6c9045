import type { DayNumber } from '../calendar';

/** Crossing the date line westward puts the clock forward by about a day, and skips a date. */
const DATE_LINE_MINUTES = 12 * 60;

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** A local date, and the time zone in which it was that date. */
export interface DayPlayed {
  readonly day: DayNumber;
  readonly zone: number;
}

function continues(previous: DayPlayed | undefined, { day, zone }: DayPlayed): boolean {
  if (!previous) return false;
  return day - previous.day <= (zone - previous.zone >= DATE_LINE_MINUTES ? 2 : 1);
}

/** Runs of days. `zone` is today's, for a flight that has only just landed. */
export function streaksOf(days: readonly DayPlayed[], today: DayNumber, zone: number): Streak {
  const zonesOn = new Map<DayNumber, Set<number>>();
  for (const played of days) zonesOn.set(played.day, (zonesOn.get(played.day) ?? new Set<number>()).add(played.zone));
  let current = 0;
  let longest = 0;
  let run = 0;
  let previous: DayPlayed | undefined;
  for (const [day, zones] of [...zonesOn].sort(([a], [b]) => a - b)) {
    run = continues(previous, { day, zone: Math.max(...zones) }) ? run + 1 : 1;
    previous = { day, zone: Math.min(...zones) };
    longest = Math.max(longest, run);
    // Tomorrow may have been played in another time zone; any later day, only with a wrong clock.
    if (day <= today + 1 && continues(previous, { day: today, zone })) current = Math.max(current, run);
  }
  return { current, longest };
}

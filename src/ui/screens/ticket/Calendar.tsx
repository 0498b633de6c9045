import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DayNumber, partsOf, formatDate, formatMonth, WEEKDAYS, weekdayOf } from '../../../core/calendar';
import { stampsOn, type Tickets } from '../../../core/results/ticket';
import { Icon, ICONS } from '../../components/Icon';
import { GAMES } from '../../../app/games';

interface Props {
  readonly tickets: Tickets;
  readonly today: DayNumber;
  readonly chosen: DayNumber;
  readonly choose: (day: DayNumber) => void;
}

const firstOfMonth = (day: DayNumber): DayNumber => day - partsOf(day).date + 1;

export function Calendar({ tickets, today, chosen, choose }: Props): VNode {
  const [first, setFirst] = useState(firstOfMonth(today));
  const { monthLength } = partsOf(first);
  // A day played before the clock went back stays within reach.
  const hasNext = first + monthLength <= Math.max(today, ...tickets.keys());
  const pick = (day: DayNumber, button: HTMLElement): void => {
    choose(day);
    button.closest('main')?.scrollTo({ top: 0 });
  };
  return (
    <section class="card">
      <div class="month">
        <button
          type="button"
          class="round"
          aria-label="Earlier month"
          onClick={() => setFirst(firstOfMonth(first - 1))}
        >
          <Icon path={ICONS.back} />
        </button>
        <h2 aria-live="polite">{formatMonth(first)}</h2>
        <button
          type="button"
          class="round"
          aria-label="Later month"
          aria-disabled={!hasNext}
          onClick={() => hasNext && setFirst(first + monthLength)}
        >
          <Icon path={ICONS.forward} />
        </button>
      </div>
      <div class="days">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name.charAt(0)}
          </small>
        ))}
        {Array.from({ length: monthLength }, (_, index) => {
          const day = first + index;
          const stamps = stampsOn(tickets, day).length;
          return (
            <button
              key={day}
              type="button"
              style={{ gridColumn: weekdayOf(day) + 1, '--stamps': stamps / GAMES.length }}
              disabled={day > today && !tickets.has(day)}
              aria-label={`${formatDate(day)}, ${stamps} of ${GAMES.length} stamped`}
              aria-pressed={day === chosen}
              aria-current={day === today ? 'date' : undefined}
              onClick={({ currentTarget }) => pick(day, currentTarget)}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </section>
  );
}

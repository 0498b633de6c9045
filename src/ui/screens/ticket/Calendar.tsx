import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DayNumber, firstOfMonth, weekdayOf } from '../../../core/calendar';
import type { Grade, Tickets } from '../../../core/results/ticket';
import { TICKET_GAMES } from '../../../app/games';
import * as t from '../../../locales/ticket';
import { firstWeekday, formatDateName } from '../../../text/calendar';
import { formatDate } from '../../../text/format';
import { RoundButton } from '../../components/Action';
import { ICONS } from '../../components/icons';

interface Props {
  readonly tickets: Tickets;
  readonly gradesOn: (day: DayNumber) => readonly Grade[];
  readonly today: DayNumber;
  readonly chosen: DayNumber;
  readonly choose: (day: DayNumber) => void;
}

export function Calendar({ tickets, gradesOn, today, chosen, choose }: Props): VNode {
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const weekStart = firstWeekday();
  const columnOf = (day: DayNumber): number => (weekdayOf(day) + 7 - weekStart) % 7;
  const monthLength = firstOfMonth(first, 1) - first;
  // A day played before the clock went back stays within reach.
  const hasNext = first + monthLength <= Math.max(today, ...tickets.keys());
  const pick = (day: DayNumber, button: HTMLElement): void => {
    choose(day);
    button.closest('main')?.scrollTo({ top: 0 });
  };
  return (
    <section class="card">
      <div class="month">
        <RoundButton label={t.earlier()} icon={ICONS.back} act={() => setFirst(firstOfMonth(first, -1))} />
        <h2 aria-live="polite">{formatDate(first, 'month')}</h2>
        <RoundButton
          label={t.later()}
          icon={ICONS.forward}
          disabled={!hasNext}
          act={() => setFirst(first + monthLength)}
        />
      </div>
      <div class="days">
        {Array.from({ length: 7 }, (_, index) => (
          <small key={index} aria-hidden="true">
            {formatDate(first - columnOf(first) + index, 'initial')}
          </small>
        ))}
        {Array.from({ length: monthLength }, (_, index) => {
          const day = first + index;
          const grades = gradesOn(day);
          const stamps = grades.length;
          const done = grades.filter((grade) => grade !== 'tried').length;
          return (
            <button
              key={day}
              type="button"
              style={{
                gridColumn: columnOf(day) + 1,
                '--stamps': stamps / TICKET_GAMES.length,
                '--done': done / (stamps || 1),
              }}
              data-starred={grades.includes('starred') || undefined}
              disabled={day > today && !tickets.has(day)}
              aria-label={t.dayName({ date: formatDateName(day), count: stamps, total: TICKET_GAMES.length })}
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

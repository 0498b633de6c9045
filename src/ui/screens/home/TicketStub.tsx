import type { VNode } from 'preact';
import { formatDay } from '../../../core/calendar';
import { streaksOf } from '../../../core/results/streaks';
import { GAMES } from '../../../app/game-list';
import type { Overview } from '../../../app/progress/overview';
import * as t from '../../../locales/home';
import { formatNotes } from '../../../text/format';
import { useToday } from '../../use-today';

export function TicketStub({ overview }: { overview: Overview | undefined }): VNode {
  const { today, zone } = useToday();
  const grades = GAMES.map((_, index) => overview?.games[index].grades[formatDay(today)]);
  const streaks = streaksOf(overview?.games.flatMap(({ stamps }) => stamps) ?? [], today, zone);
  return (
    <a class="stub" href="#/daily">
      <strong>{t.ticket()}</strong>{' '}
      <span class="punches">
        {grades.map((grade, index) => (
          <i key={index} data-grade={grade} />
        ))}
      </span>
      <small>
        {formatNotes(
          t.stamps({ count: grades.filter(Boolean).length, total: GAMES.length }),
          streaks.current > 0 && t.streak({ days: streaks.current }),
        )}
      </small>
    </a>
  );
}

import type { VNode } from 'preact';
import type { Overview } from '../../../app/progress/overview';
import { formatDay } from '../../../core/calendar';
import { streaksOf } from '../../../core/results/streaks';
import { GAME_IDS, TICKET_GAMES } from '../../../app/games';
import * as t from '../../../locales/home';
import { formatNotes } from '../../../text/format';
import { useToday } from '../../use-today';

export function TicketStub({ overview }: { overview: Overview | undefined }): VNode {
  const { today, zone } = useToday();
  const grades = TICKET_GAMES.map((id) => overview?.games[GAME_IDS.indexOf(id)].grades[formatDay(today)]);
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
          t.stamps({ count: grades.filter(Boolean).length, total: TICKET_GAMES.length }),
          streaks.current > 0 && t.streak({ days: streaks.current }),
        )}
      </small>
    </a>
  );
}

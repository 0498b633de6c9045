import type { VNode } from 'preact';
import { streaksOf } from '../../../core/results/ticket';
import { GAMES } from '../../../app/game-list';
import type { Overview } from '../../../app/overview';
import * as t from '../../../locales/home';
import { formatNotes } from '../../../text/format';
import { useToday } from '../../use-today';

export function TicketStub({ overview }: { overview: Overview | undefined }): VNode {
  const { today, zone } = useToday();
  const stamps = overview?.games.map((game) => game.stamps) ?? [];
  const stamped = GAMES.filter((_, index) => stamps[index]?.some(([day]) => day === today)).map(({ id }) => id);
  const streaks = streaksOf(stamps.flat(), today, zone);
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

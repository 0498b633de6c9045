import type { VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import type { Overview } from '../../../app/progress/overview';
import { formatRoute } from '../../../app/route';
import * as t from '../../../locales/home';

function standingIn({ games, doors }: Overview, index: number): string {
  const { progress, lastPlayed } = games[index];
  const isNew = lastPlayed === 0 && doors[index].screen === 'stop';
  return isNew ? t.isNew() : t.stars({ stars: progress.total });
}

/** One for each game. Until it is known where they lead, they keep their places and lead nowhere. */
export const Doors = ({ overview }: { overview: Overview | undefined }): VNode => (
  <nav class="doors" aria-label={t.games()}>
    {GAMES.map(({ id, name, icon }, index) => (
      <a key={id} href={overview && formatRoute(overview.doors[index])}>
        <img src={icon} alt="" />
        <strong>{name()}</strong> <small>{overview && standingIn(overview, index)}</small>
      </a>
    ))}
  </nav>
);

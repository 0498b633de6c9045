import type { VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import { loadExtras } from '../../../app/games';
import { formatAtTable } from '../../../app/two/table';
import { formatRoute } from '../../../app/route';
import { games as label } from '../../../locales/home';
import { useLoad } from '../../hooks';
import './two.css';

async function gamesAtTable(): Promise<typeof GAMES> {
  const extras = await Promise.all(GAMES.map(({ id }) => loadExtras(id)));
  return GAMES.filter((_, index) => formatAtTable(extras[index].duo));
}

export const useTableGames = (): { games: typeof GAMES; busy: boolean } => {
  const { value = [], busy } = useLoad(gamesAtTable);
  return { games: value, busy };
};

/** A way into each game that two can play on one phone. */
export function TableDoors(): VNode {
  const { games, busy } = useTableGames();
  return (
    <nav class="table-doors" aria-label={label()} aria-busy={busy}>
      {games.map(({ id, name, icon }) => (
        <a key={id} href={formatRoute({ screen: 'table', game: id })}>
          <img src={icon} alt="" />
          {name()}
        </a>
      ))}
    </nav>
  );
}

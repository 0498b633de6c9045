import type { VNode } from 'preact';
import type { Finished } from '../../../core/results/ranking';
import { formatDecimal, movesTable } from '../../../core/results/statistics';
import { formatCount } from '../../../text/format';
import { useServices } from '../../services';

export function MovesTable({ name, plays }: { name: string; plays: readonly Finished[] }): VNode {
  const { roster } = useServices();
  const ids = roster.present.map(({ id }) => id);
  return (
    <section class="card">
      <h2>{name}</h2>
      <table aria-label={`${name}: every player`}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Games finished</th>
            <th scope="col">Total moves</th>
            <th scope="col">Average moves</th>
          </tr>
        </thead>
        <tbody>
          {movesTable(ids, plays).map(({ player, games, moves, average, share }) => (
            <tr key={player}>
              <th scope="row">
                <bdi>{roster.nameOf(player)}</bdi>
              </th>
              <td>{formatCount(games)}</td>
              <td>{formatCount(moves)}</td>
              <td>
                {games > 0 ? formatDecimal(average) : '–'}
                <div class="meter" style={{ width: `${share * 100}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

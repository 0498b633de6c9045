import type { VNode } from 'preact';
import type { Finished } from '../../../core/results/counting';
import { movesTable } from '../../../core/results/statistics';
import * as t from '../../../locales/stats';
import { formatCount, formatDecimal } from '../../../text/format';
import { Table } from '../../components/figures/Table';
import { useServices } from '../../services';

export function MovesTable({ name, plays }: { name: string; plays: readonly Finished[] }): VNode {
  const { players } = useServices();
  const ids = players.present.map(({ id }) => id);
  return (
    <section class="card">
      <h2>{name}</h2>
      <Table label={t.table({ game: name })}>
        <thead>
          <tr>
            {[t.player(), t.finished(), t.totalMoves(), t.averageMoves()].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {movesTable(ids, plays).map(({ player, games, moves, average, share }) => (
            <tr key={player}>
              <th scope="row">
                <bdi>{players.nameOf(player)}</bdi>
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
      </Table>
    </section>
  );
}

import type { VNode } from 'preact';
import type { MatchRow, Scorecard } from '../../../app/exchange/match';
import { nameOfGame } from '../../../app/games';
import { formatRoute } from '../../../app/route';
import type { Side } from '../../../core/records/summary';
import { winsGame } from '../../../core/results/scorecard';
import { notTallied, wins } from '../../../locales/compare';
import * as t from '../../../locales/together';
import { formatNotes } from '../../../text/format';
import { formatResult } from '../../../text/results';
import { formatHelp } from '../../../text/summaries';
import { Table } from '../../components/figures/Table';

export function ScoreTable({ code, rows, columns }: Scorecard & { code: string }): VNode {
  const isWinner = ({ game, variant }: MatchRow, side: Side | undefined): boolean =>
    winsGame(
      variant,
      side,
      columns.map(({ sides }) => sides[game]),
    );
  const cell = (row: MatchRow, side: Side | undefined): VNode | string =>
    side ? (
      <>
        {formatResult(row.variant, side)}{' '}
        <small>{formatNotes(isWinner(row, side) && wins(), side.practice && notTallied(), formatHelp(side))}</small>
      </>
    ) : (
      '–'
    );
  return (
    <Table class="scorecard" label={t.scorecard()}>
      <thead>
        <tr>
          <th scope="col">{t.game()}</th>
          {columns.map(({ player, name }) => (
            <th key={player} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.game}>
            <th scope="row">
              <a href={formatRoute({ screen: 'matchGame', code, game: row.game })}>{nameOfGame(row.game)}</a>{' '}
              <small>{row.variant.measure}</small>
            </th>
            {columns.map(({ player, sides }) => (
              <td key={player} class={isWinner(row, sides[row.game]) ? 'leads' : undefined}>
                {cell(row, sides[row.game])}
              </td>
            ))}
          </tr>
        ))}
        {columns.length > 1 && rows.length > 1 && (
          <tr class="total">
            <th scope="row">{t.gamesWon()}</th>
            {columns.map(({ player, sides }) => (
              <td key={player}>{rows.filter((row) => isWinner(row, sides[row.game])).length}</td>
            ))}
          </tr>
        )}
      </tbody>
    </Table>
  );
}

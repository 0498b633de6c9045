import type { VNode } from 'preact';
import { nameOfGame } from '../../../app/games';
import { type MatchRow, matchCodeOf, type Scorecard, scorecardOf } from '../../../app/exchange/match';
import { formatParts, LONGEST_IN_QR } from '../../../core/exchange/link-parts';
import type { Side } from '../../../core/records/summary';
import { winsGame } from '../../../core/results/scorecard';
import { notTallied, wins } from '../../../locales/compare';
import * as t from '../../../locales/together';
import { formatNotes } from '../../../text/format';
import { formatHelp } from '../../../text/summaries';
import { formatResult } from '../../../text/results';
import { ActionList } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { Table } from '../../components/figures/Table';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page, Problem } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { LinkOffer, linkTo } from '../../components/sharing/LinkOffer';
import { useSender } from '../../components/sharing/use-sender';
import { type LoadContext, useLoad } from '../../hooks';
import { formatRoute } from '../../../app/route';
import { useServices } from '../../services';
import { OutsideAppNote } from './OutsideAppNote';
import { ReceiveSheets } from './ScanSheet';
import './together.css';

function ScoreTable({ code, rows, columns }: Scorecard & { code: string }): VNode {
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
              <a href={formatRoute({ screen: 'round', code, game: row.game })}>{nameOfGame(row.game)}</a>{' '}
              <small>{row.variant.measure}</small>
            </th>
            {columns.map(({ player, sides }) => (
              <td key={player} class={isWinner(row, sides[row.game]) ? 'leads' : undefined}>
                {cell(row, sides[row.game])}
              </td>
            ))}
          </tr>
        ))}
        {columns.length > 1 && (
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

const loadCode = (context: LoadContext, code: string, rows: Scorecard['rows'], name: string): Promise<string> =>
  matchCodeOf(
    context,
    code,
    rows.flatMap(({ play }) => (play?.finish ? play.id : [])),
    name,
  );

function ResultsSheet({ code, rows }: { code: string; rows: Scorecard['rows'] }): VNode {
  const sender = useSender();
  const { value: results, failure } = useLoad(loadCode, code, rows, sender.name);
  const link = linkTo({ screen: 'shared', code: results ?? '' });
  const qr = link.length > LONGEST_IN_QR ? formatParts(linkTo({ screen: 'match', code }), results ?? '') : [link];
  return (
    <Sheet title={t.yourResults()}>
      <Problem cause={failure} />
      {results && <LinkOffer sender={sender} link={link} qr={qr} message={t.resultsMessage({ code, link })} />}
    </Sheet>
  );
}

const load = (context: LoadContext, code: string, player: string, _name: string): Promise<Scorecard> =>
  scorecardOf(context, code, player);

export function MatchScreen({ code }: { code: string }): VNode {
  const { navigation, players } = useServices();
  const { value: card, failure, busy } = useLoad(load, code, players.active.id, players.active.name);
  const next = card?.rows.find(({ play }) => !play?.finish)?.game;
  const hasResults = card?.rows.some(({ play }) => play?.finish);
  return (
    <Page title={t.aMatch()} back={() => navigation.up({ screen: 'together' })} corner={<PlayerPill />} busy={busy}>
      {navigation.entry.link && <OutsideAppNote code={navigation.entry.link} />}
      <section class="card match-code">
        <strong>{`${code.slice(0, 3)} ${code.slice(3)}`}</strong>
        <p class="dim">{next ? t.sayTheCode() : card && t.swapResults()}</p>
      </section>
      <Problem cause={failure} />
      {card && (
        <section class="card">
          <ScoreTable code={code} {...card} />
        </section>
      )}
      {card && !busy && card.columns.length > 1 && <HeadToHead player={players.active.id} />}
      <ActionList
        class="page-actions"
        actions={[
          hasResults && {
            label: t.share(),
            icon: ICONS.share,
            primary: !next,
            act: () => navigation.openSheet('results'),
          },
          hasResults && { label: t.scan(), icon: ICONS.watch, act: () => navigation.openSheet('scan') },
          next !== undefined && {
            label: t.play({ game: nameOfGame(next) }),
            icon: ICONS.play,
            primary: true,
            act: () => navigation.go({ screen: 'round', code, game: next }),
          },
        ]}
      />
      {card && navigation.sheet.value === 'results' && <ResultsSheet code={code} rows={card.rows} />}
      <ReceiveSheets />
    </Page>
  );
}

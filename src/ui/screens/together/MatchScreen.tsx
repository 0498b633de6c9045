import type { VNode } from 'preact';
import { type Scorecard, scorecardOf } from '../../../app/exchange/match';
import { nameOfGame } from '../../../app/games';
import { isRemote } from '../../../app/people/rivals';
import { gameOfMatch, newMatchCode, rematchOf } from '../../../app/two/match-code';
import { type Column, winnersOf } from '../../../core/results/scorecard';
import { friend } from '../../../locales/rounds';
import { rematch } from '../../../locales/shared';
import { handOver, passPhone } from '../../../locales/sheets';
import * as t from '../../../locales/together';
import { draw, wins, youWin } from '../../../locales/two';
import { formatDigits } from '../../../text/format';
import { ActionList } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { Switch } from '../../components/forms/Fields';
import { GameTabs } from '../../components/forms/GameTabs';
import { HandOver } from '../../components/forms/HandOver';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page, Problem } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { MatchShareSheet } from './MatchShareSheet';
import { OutsideAppNote } from './OutsideAppNote';
import { ReceiveSheets } from './ScanSheet';
import { ScoreTable } from './ScoreTable';
import './together.css';

const load = (context: LoadContext, code: string, player: string, ..._changes: unknown[]): Promise<Scorecard> =>
  scorecardOf(context, code, player);

/** Before anyone has played. Another game means other digits, so only the phone that made them may choose it. */
function Choices({ code }: { code: string }): VNode {
  const { navigation, players } = useServices();
  const isOfFive = players.meta.value.matchOfFive === code;
  const pick = (game = ''): void => {
    const next = newMatchCode(game);
    players.setMeta('ownMatch', next);
    navigation.replace({ screen: 'match', code: next });
  };
  return (
    <section class="card">
      {!isOfFive && players.meta.value.ownMatch === code && <GameTabs game={gameOfMatch(code)} pick={pick} />}
      <Switch label={t.allFive()} on={isOfFive} set={(on) => players.setMeta('matchOfFive', on ? code : '')} />
    </section>
  );
}

function Standing({ code, card, isBusy }: { code: string; card: Scorecard; isBusy: boolean }): VNode {
  const services = useServices();
  const { navigation, players } = services;
  const { rows } = card;
  const { id, name } = players.active;
  // Two phones that were never given names both have a "Player 1".
  const columns = card.columns.map((it) => (it.player !== id && it.name === name ? { ...it, name: friend() } : it));
  const next = rows.find(({ play }) => !play?.finish)?.game;
  const rivals = columns.filter(({ player }) => player !== id);
  const winners = winnersOf(rows, columns);
  // It is on one phone if it began on this one and has not been shared, or if only players here are in it.
  const isOnOnePhone =
    rivals.length > 0 ? !rivals.some(({ player }) => isRemote(services, player)) : players.meta.value.ownMatch === code;
  const hasResults = rows.some(({ play }) => play?.finish);
  const isFresh = rivals.length === 0 && !rows.some(({ play }) => play && play.length > 0);
  const share = (): void => {
    players.setMeta('ownMatch', '');
    navigation.openSheet('results');
  };
  const playAgain = (): void => {
    const following = rematchOf(code);
    if (isOnOnePhone) players.setMeta('ownMatch', following);
    if (rows.length > 1) players.setMeta('matchOfFive', following);
    navigation.replace({ screen: 'match', code: following });
  };
  const handTo = (player: string): void => {
    players.activate(player);
    navigation.go({ screen: 'matchGame', code, game: rows[0].game });
  };
  const headline = (winner: Column): string => (winner.player === id && !isOnOnePhone ? youWin() : wins(winner));
  const isWaiting = !next && !winners;
  const advice = isWaiting ? t.whatNext({ isOnOnePhone }) : t.sayTheCode();
  return (
    <>
      <section class="card match-code">
        {winners && <h2>{winners[0] ? headline(winners[0]) : draw()}</h2>}
        {!winners && <strong>{formatDigits(code)}</strong>}
        <p class="dim">{winners ? t.match({ code }) : advice}</p>
      </section>
      {isFresh && <Choices code={code} />}
      {(!isFresh || rows.length > 1) && (
        <section class="card">
          <ScoreTable code={code} rows={rows} columns={columns} />
        </section>
      )}
      {!isBusy && rivals.length > 0 && <HeadToHead player={players.active.id} />}
      <ActionList
        class="page-actions"
        actions={[
          !(isOnOnePhone && winners) && {
            label: t.share(),
            icon: ICONS.share,
            primary: isWaiting && !isOnOnePhone,
            act: share,
          },
          hasResults &&
            !isOnOnePhone && { label: t.scan(), icon: ICONS.watch, act: () => navigation.openSheet('scan') },
          isWaiting && {
            label: handOver(),
            icon: ICONS.player,
            primary: isOnOnePhone,
            act: () => navigation.openSheet('hand'),
          },
          winners && { label: rematch(), icon: ICONS.flag, primary: !next, act: playAgain },
          next !== undefined && {
            label: t.play({ game: nameOfGame(next) }),
            icon: ICONS.play,
            primary: true,
            act: () => navigation.go({ screen: 'matchGame', code, game: next }),
          },
        ]}
      />
      {navigation.sheet.value === 'results' && <MatchShareSheet code={code} rows={rows} />}
      {navigation.sheet.value === 'hand' && (
        <Sheet title={passPhone()}>
          <HandOver from={players.active.id} handTo={handTo} />
        </Sheet>
      )}
    </>
  );
}

export function MatchScreen({ code }: { code: string }): VNode {
  const { navigation, players } = useServices();
  const { id, name } = players.active;
  const { value: card, failure, busy } = useLoad(load, code, id, name, players.meta.value.matchOfFive);
  return (
    <Page title={t.aMatch()} back={() => navigation.up({ screen: 'together' })} corner={<PlayerPill />} busy={busy}>
      {navigation.entry.link && <OutsideAppNote code={navigation.entry.link} />}
      <Problem cause={failure} />
      {card && <Standing code={code} card={card} isBusy={busy} />}
      <ReceiveSheets />
    </Page>
  );
}

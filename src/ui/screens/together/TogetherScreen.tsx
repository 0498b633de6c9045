import type { VNode } from 'preact';
import { recentMatches } from '../../../app/exchange/match';
import { GAME_IDS } from '../../../app/games';
import { lastGame } from '../../../app/plays/history';
import { newMatchCode, readMatchCode } from '../../../app/two/match-code';
import { lastLiveRound, Partner } from '../../../app/two/partner';
import { nameOfOpponent } from '../../../app/two/round-game';
import { err, ok, type Result } from '../../../core/result';
import { title as onTwoPhones } from '../../../locales/joining';
import * as t from '../../../locales/together';
import { ActionList } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { EntryForm } from '../../components/forms/EntryForm';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { join, joined } from '../two/joined';
import { TableDoors } from '../two/TableDoors';
import { ReceiveSheets } from './ScanSheet';
import './together.css';

const MOST_RECENT = 4;

const loadLiveGame = async (context: LoadContext, _player: string): Promise<string | undefined> =>
  (await lastLiveRound(context))?.game;

function OnTwoPhones(): VNode {
  const { navigation, players } = useServices();
  const { value: game = GAME_IDS[0], busy } = useLoad(loadLiveGame, players.active.id);
  const partner = joined.value;
  const round = partner instanceof Partner && !partner.link.hasEnded ? partner.round.value : undefined;
  const open = (): void => {
    if (!round) join(undefined);
    navigation.go({ screen: 'live', game: round?.game ?? game });
  };
  return (
    <section class="card" aria-busy={busy}>
      <h2>{onTwoPhones()}</h2>
      <p class="dim">{t.liveIntro()}</p>
      <ActionList
        class="together-pair"
        actions={[
          round
            ? { label: t.backTo({ name: nameOfOpponent(round.occasion) }), icon: ICONS.play, primary: true, act: open }
            : { label: t.invite(), icon: ICONS.plus, act: open },
          { label: t.scan(), icon: ICONS.watch, act: () => navigation.openSheet('scan') },
        ]}
      />
    </section>
  );
}

function ByLink(): VNode {
  const { navigation, players } = useServices();
  const { value: recent = [] } = useLoad(recentMatches, players.active.id);
  const { value: game = GAME_IDS[0] } = useLoad(lastGame);
  const open = (code: string): void => navigation.go({ screen: 'match', code });
  const begin = (): void => {
    const code = newMatchCode(game);
    players.setMeta('ownMatch', code);
    open(code);
  };
  const enter = (typed: string): Result<unknown> => {
    const code = readMatchCode(typed);
    return code ? ok(open(code)) : err('notAMatch');
  };
  return (
    <section class="card">
      <h2>{t.byLink()}</h2>
      <p class="dim">{t.matchIntro()}</p>
      <ActionList
        class="together-pair"
        actions={[
          { label: t.newMatch(), icon: ICONS.flag, act: begin },
          { label: t.paste(), icon: ICONS.link, act: () => navigation.openSheet('paste') },
        ]}
      />
      <EntryForm label={t.code()} button={t.join()} inputMode="numeric" take={enter} />
      {recent.length > 0 && (
        <ActionList
          class="tags"
          actions={recent.slice(0, MOST_RECENT).map((code) => ({ label: t.match({ code }), act: () => open(code) }))}
        />
      )}
    </section>
  );
}

export function TogetherScreen(): VNode {
  const { id } = useServices().players.active;
  return (
    <Page title={t.title()} corner={<PlayerPill />}>
      <section class="card">
        <h2>{t.onThisPhone()}</h2>
        <TableDoors />
      </section>
      <OnTwoPhones />
      <ByLink />
      <HeadToHead key={id} player={id} hidesWhenEmpty />
      <ReceiveSheets />
    </Page>
  );
}

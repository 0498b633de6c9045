import type { VNode } from 'preact';
import { newMatchCode, readMatchCode, recentMatches } from '../../../app/exchange/match';
import { err, ok, type Result } from '../../../core/result';
import * as t from '../../../locales/together';
import { ActionList, Button } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { EntryForm } from '../../components/forms/EntryForm';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { ReceiveSheets } from './ScanSheet';
import './together.css';

const MOST_RECENT = 4;

export function TogetherScreen(): VNode {
  const { navigation, players } = useServices();
  const { value: recent = [] } = useLoad(recentMatches, players.active.id);
  const open = (code: string): void => navigation.go({ screen: 'match', code });
  const join = (typed: string): Result<unknown> => {
    const code = readMatchCode(typed);
    return code ? ok(open(code)) : err('notAMatch');
  };
  return (
    <Page title={t.title()} corner={<PlayerPill />}>
      <section class="card">
        <h2>{t.aMatch()}</h2>
        <p class="dim">{t.matchIntro()}</p>
        <Button label={t.newMatch()} icon={ICONS.flag} primary act={() => open(newMatchCode())} />
        <EntryForm label={t.code()} button={t.join()} inputMode="numeric" take={join} />
        {recent.length > 0 && (
          <ActionList
            class="tags"
            actions={recent.slice(0, MOST_RECENT).map((code) => ({ label: t.match({ code }), act: () => open(code) }))}
          />
        )}
      </section>
      <section class="card">
        <h2>{t.receive()}</h2>
        <Button label={t.scan()} icon={ICONS.watch} act={() => navigation.openSheet('scan')} />
        <Button label={t.paste()} icon={ICONS.link} act={() => navigation.openSheet('paste')} />
      </section>
      <HeadToHead key={players.active.id} player={players.active.id} />
      <ReceiveSheets />
    </Page>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblem } from '../../../text/problems';
import { newMatchCode, readMatchCode, recentMatches } from '../../../app/match';
import { err } from '../../../core/result';
import * as t from '../../../locales/together';
import { ActionList, Button } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page, Problem } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { ReceiveSheets } from './ScanSheet';
import './together.css';

const MOST_RECENT = 4;

function JoinForm({ open }: { open: (code: string) => void }): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = readMatchCode(typed);
    if (code) open(code);
    else setProblem(describeProblem(err('notAMatch').cause));
  };
  return (
    <>
      <form class="entry" onSubmit={submit}>
        <label>
          {t.code()}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t.join()}
        </button>
      </form>
      <Problem cause={problem} />
    </>
  );
}

export function TogetherScreen(): VNode {
  const { navigation, players } = useServices();
  const { value: recent = [] } = useLoad(recentMatches, players.active.id);
  const open = (code: string): void => navigation.go({ screen: 'match', code });
  return (
    <Page title={t.title()} corner={<PlayerPill />}>
      <section class="card">
        <h2>{t.aMatch()}</h2>
        <p class="dim">{t.matchIntro()}</p>
        <Button label={t.newMatch()} icon={ICONS.flag} primary act={() => open(newMatchCode())} />
        <JoinForm open={open} />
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

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblem } from '../../../text/problems';
import { loadGame } from '../../../app/games';
import { loadPositions } from '../../../app/positions';
import { gamePrefs } from '../../../app/preferences';
import type { Game } from '../../../core/contract/game';
import type { Positions } from '../../../core/contract/positions';
import { LONGEST_POSITION } from '../../../core/exchange/position-text';
import * as t from '../../../locales/setup';
import { Button } from '../../components/Action';
import { Page, Placeholder, Problem } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { Editor } from './Editor';

const MOST_UNDONE = 200;

function SetupForm({ id, game, positions }: { id: string; game: Game; positions: Positions }): VNode {
  const { navigation, players } = useServices();
  const draftKey = `editor.${id}`;
  const [text, setText] = useState(String(players.meta.peek()[draftKey] ?? positions.join(positions.blanks[0].rows)));
  const [problem, setProblem] = useState<string>();
  const [earlier, setEarlier] = useState(navigation.entry.draft === undefined ? [] : [navigation.entry.draft]);
  const show = (next: string): void => {
    setText(next);
    setProblem(undefined);
    if (next.length <= LONGEST_POSITION) players.setMeta(draftKey, next);
  };
  const change = (next: string): void => {
    setEarlier([...earlier.slice(-MOST_UNDONE), text]);
    show(next);
  };
  const startFrom = (blank: string): void => {
    // The player's own board can then be brought back after a reload too.
    if (positions.blanks.every(({ rows }) => positions.join(rows) !== text)) navigation.remember({ draft: text });
    change(blank);
  };
  const undo = (): void => {
    show(earlier[earlier.length - 1]);
    setEarlier(earlier.slice(0, -1));
  };
  const play = (): void => {
    const setup = positions.read(text, gamePrefs(id, game, players.active.settings));
    if (setup.ok) navigation.replace({ screen: 'game', game: id, position: text });
    else setProblem(describeProblem(setup.cause));
  };
  return (
    <Page title={t.title()} back={() => navigation.back({ screen: 'game', game: id })}>
      <Editor
        positions={positions}
        text={text}
        change={change}
        startFrom={startFrom}
        undo={earlier.length > 0 ? undo : undefined}
      />
      <div class="card">
        <div class="entry">
          <label>
            {t.position()}
            <textarea
              class="notation"
              rows={3}
              value={text}
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              onInput={({ currentTarget }) => change(currentTarget.value)}
            />
          </label>
        </div>
        <small>
          {t.help()} <span class="notation">{positions.example}</span>
        </small>
      </div>
      <div class="page-actions">
        <Problem cause={problem} />
        <Button label={t.play()} primary act={play} />
      </div>
    </Page>
  );
}

const load = (_: unknown, id: string): Promise<[Game, Positions]> => Promise.all([loadGame(id), loadPositions(id)]);

export function SetupScreen({ game: id }: { game: string }): VNode {
  const { value, failure } = useLoad(load, id);
  return value ? (
    <SetupForm id={id} game={value[0]} positions={value[1]} />
  ) : (
    <Placeholder title={t.title()} failure={failure} />
  );
}

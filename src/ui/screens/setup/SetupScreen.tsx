import { describeProblem } from '../../../app/games';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../core/contract/game';
import type { Positions } from '../../../core/contract/positions';
import { Page, Placeholder, Problem } from '../../components/Page';
import { loadGame, loadPositions } from '../../../app/games';
import { useLoad } from '../../hooks';
import { gamePrefs } from '../../preferences';
import { useServices } from '../../services';
import { Editor } from './Editor';

function SetupForm({ id, game, positions }: { id: string; game: Game; positions: Positions<unknown> }): VNode {
  const { navigation, roster } = useServices();
  const [text, setText] = useState(positions.join(positions.blanks[0].rows));
  const [problem, setProblem] = useState<string>();
  const change = (next: string): void => {
    setText(next);
    setProblem(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const setup = positions.read(text, gamePrefs(id, game, roster.active.settings));
    if (setup.ok) navigation.replace({ screen: 'game', game: id, position: text });
    else setProblem(describeProblem(setup.cause));
  };
  return (
    <Page title="Your own position" back={() => navigation.back({ screen: 'game', game: id })}>
      <Editor positions={positions} changed={change} />
      <form class="card" onSubmit={submit}>
        <div class="entry">
          <label>
            Position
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
          Tap above, or paste a position or one of Simon Tatham’s game IDs. For example:{' '}
          <span class="notation">{positions.example}</span>
        </small>
        <Problem cause={problem} />
        <button type="submit" class="button primary">
          Play this position
        </button>
      </form>
    </Page>
  );
}

export function SetupScreen({ game: id }: { game: string }): VNode {
  const { value, failure } = useLoad(() => Promise.all([loadGame(id), loadPositions(id)]), [id]);
  return value ? (
    <SetupForm id={id} game={value[0]} positions={value[1]} />
  ) : (
    <Placeholder title="Your own position" failure={failure} />
  );
}

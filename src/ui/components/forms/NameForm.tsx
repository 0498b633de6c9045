import { describeProblem } from '../../../app/games';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newPlayer, type Player, playerNamed, readName } from '../../../core/records/player';
import { newId } from '../../../platform/device/random';
import type { Services } from '../../services';
import './fields.css';
import { Problem } from '../Page';

const countCharacters = (text: string): number =>
  Array.from('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : Array.from<unknown>(text)).length;

/** The player with this name, who is added if there is none. */
export function enrol({ roster, clock }: Services, name: string): Player {
  const known = playerNamed(roster.players.value, name);
  const player = known ?? newPlayer(newId(), name, clock.date());
  if (!known) roster.add(player);
  return player;
}

interface Props {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  /** Given a sound name. It may return a reason to refuse it. */
  readonly take: (name: string) => string | undefined;
}

export function NameForm({ label, button, initial = '', take }: Props): VNode {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = readName(typed, countCharacters);
    const cause = name.ok ? take(name.value) : describeProblem(name.cause);
    setProblem(cause);
    if (cause === undefined) setTyped('');
  };
  return (
    <>
      <form class="entry" onSubmit={submit}>
        <label>
          {label}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          {button}
        </button>
      </form>
      <Problem cause={problem} />
    </>
  );
}

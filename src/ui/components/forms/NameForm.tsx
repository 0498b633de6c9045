import { describeProblem } from '../../../text/problems';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readName } from '../../../core/records/name';
import type { Result } from '../../../core/result';
import './fields.css';
import { Problem } from '../Page';

const countCharacters = (text: string): number =>
  Array.from('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : Array.from<unknown>(text)).length;

interface Props {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  /** Given a sound name, which it may still refuse. */
  readonly take: (name: string) => Result<unknown>;
}

export function NameForm({ label, button, initial = '', take }: Props): VNode {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = readName(typed, countCharacters);
    const taken = name.ok ? take(name.value) : name;
    setProblem(taken.ok ? undefined : describeProblem(taken.cause));
    if (taken.ok) setTyped('');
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

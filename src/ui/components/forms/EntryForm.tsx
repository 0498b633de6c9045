import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/result';
import { describeProblem } from '../../../text/problems';
import { Problem } from '../Page';
import './fields.css';

export interface EntryProps {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  readonly isPrimary?: boolean;
  readonly inputMode?: 'numeric';
  readonly onType?: (typed: string) => void;
  /** If it refuses, the cause is shown and the text stays. */
  readonly take: (typed: string) => Result<unknown>;
}

/** One line to type, and its button. */
export function EntryForm({ label, button, initial = '', isPrimary, inputMode, onType, take }: EntryProps): VNode {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    onType?.(text);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const taken = take(typed);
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
            inputMode={inputMode}
            autocomplete="off"
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <button type="submit" class={isPrimary ? 'button primary' : 'button'}>
          {button}
        </button>
      </form>
      <Problem cause={problem} />
    </>
  );
}

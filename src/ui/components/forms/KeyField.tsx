import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Bindings, type Choice, formatBindings, parseBindings } from '../../../core/contract/options';
import * as t from '../../../locales/keys';
import { capOf, learnCap } from '../../../platform/input/key-caps';
import { findKey, latinNameOf, nameToStore } from '../../../platform/input/key-names';
import { describeKeys, useKeyboardLayout } from './key-words';
import './key-field.css';

/** A character, or a named key that neither the browser nor the shell needs. */
const USABLE = /^(.|Arrow\w+|Shift|Enter|Backspace|Delete|Insert|Home|End|Page\w+)$/u;

/** A preset may be stored by its letters and not by its places. It is that preset wherever those are the same keys. */
export function presetOf(presets: readonly Choice[], value: string): string {
  const capsOf = (bindings: string): string => formatBindings(parseBindings(bindings).map((keys) => keys.map(capOf)));
  return presets.find((preset) => capsOf(preset.value) === capsOf(value))?.value ?? value;
}

/** If another action loses its only key, it gets this action's old keys. */
function rebind(bindings: Bindings, action: number, key: string): Bindings {
  return bindings.map((keys, index) => {
    const kept = keys.filter((other) => other !== key);
    if (index === action) return [key];
    return kept.length > 0 ? kept : bindings[action];
  });
}

interface Props {
  readonly actions: readonly Choice[];
  readonly value: string;
  readonly choose: (value: string) => void;
}

/** A button for each action, which takes the next key pressed. */
export function KeyField({ actions, value, choose }: Props): VNode {
  const bindings = parseBindings(value);
  const [waiting, setWaiting] = useState<number>();
  const [told, setTold] = useState<{ text: string; value: string }>();
  const isTaken = useRef(false);
  useKeyboardLayout();

  function bind(index: number, key: string): void {
    const after = rebind(bindings, index, key);
    const loser = bindings.findIndex((keys, other) => other !== index && keys.includes(key));
    const values = { action: actions[index].label(), key: describeKeys([key]) };
    const text =
      loser < 0
        ? t.bound(values)
        : t.swapped({ ...values, other: actions[loser].label(), otherKey: describeKeys(after[loser]) });
    setTold({ text, value: formatBindings(after) });
    setWaiting(undefined);
    choose(formatBindings(after));
  }

  function wait(index?: number): void {
    setWaiting(index);
    setTold(index === undefined ? undefined : { text: t.asked({ action: actions[index].label() }), value });
  }

  function press(event: KeyboardEvent): void {
    // A key that is still down must not click the button again.
    if (event.repeat && event.key !== 'Tab') return event.preventDefault();
    isTaken.current = waiting !== undefined && event.key !== 'Tab';
    if (waiting === undefined || !isTaken.current) return;
    event.preventDefault();
    learnCap(event);
    // A key that is in use keeps its name, so that the action that had it is seen to lose it.
    const key = findKey(bindings.flat(), event) ?? nameToStore(event);
    if (event.key === 'Escape') wait();
    else if (USABLE.test(latinNameOf(event))) bind(waiting, key);
    else setTold({ text: t.refused(), value });
  }

  return (
    <div class="key-field">
      {actions.map((action, index) => (
        <button
          key={action.value}
          type="button"
          class={index === waiting ? 'button primary' : 'button'}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            currentTarget.focus();
            wait(index === waiting ? undefined : index);
          }}
          onKeyDown={press}
          onKeyUp={(event) => isTaken.current && event.preventDefault()}
          onBlur={() => index === waiting && wait()}
        >
          {action.label()} <kbd>{index === waiting ? t.waiting() : describeKeys(bindings[index])}</kbd>
        </button>
      ))}
      <small aria-live="polite">{told?.value === value ? told.text : t.help()}</small>
    </div>
  );
}

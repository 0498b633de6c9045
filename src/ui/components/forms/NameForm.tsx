import type { VNode } from 'preact';
import type { Result } from '../../../core/result';
import { readTypedName } from '../../../text/names';
import { EntryForm, type EntryProps } from './EntryForm';

/** `take` is given a sound name, which it may still refuse. */
export function NameForm({ take, ...entry }: EntryProps): VNode {
  const takeName = (typed: string): Result<unknown> => {
    const name = readTypedName(typed);
    return name.ok ? take(name.value) : name;
  };
  return <EntryForm {...entry} isPrimary take={takeName} />;
}

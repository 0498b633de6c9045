import type { VNode } from 'preact';
import { readName } from '../../../core/records/name';
import type { Result } from '../../../core/result';
import { EntryForm, type EntryProps } from './EntryForm';

const countCharacters = (text: string): number =>
  Array.from('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : Array.from<unknown>(text)).length;

export const readTypedName = (typed: string): Result<string> => readName(typed, countCharacters);

/** `take` is given a sound name, which it may still refuse. */
export function NameForm({ take, ...entry }: EntryProps): VNode {
  const takeName = (typed: string): Result<unknown> => {
    const name = readTypedName(typed);
    return name.ok ? take(name.value) : name;
  };
  return <EntryForm {...entry} isPrimary take={takeName} />;
}

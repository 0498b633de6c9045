import { readName } from '../core/records/name';
import type { Result } from '../core/result';

const countCharacters = (text: string): number =>
  Array.from('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : Array.from<unknown>(text)).length;

export const readTypedName = (typed: string): Result<string> => readName(typed, countCharacters);

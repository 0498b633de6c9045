import { err, ok, type Result } from '../result';
import { nameKey } from './player';

const LONGEST_NAME = 40;
const LONGEST_NAME_IN_CODE_UNITS = 1000;

/** `countCharacters` counts as a reader would: a family emoji is one. */
export function readName(typed: string, countCharacters: (text: string) => number): Result<string> {
  const name = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (nameKey(name) === '') return err('emptyName');
  const tooLong = name.length > LONGEST_NAME_IN_CODE_UNITS || countCharacters(name) > LONGEST_NAME;
  return tooLong ? err('nameTooLong', { limit: LONGEST_NAME }) : ok(name);
}

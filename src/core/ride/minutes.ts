import { plainText } from '../exchange/plain-text';
import { err, ok, type Result } from '../result';

const MOST_MINUTES = 180;

/** A number in any script's digits, perhaps with a word for minutes after it. */
export function parseMinutes(typed: string): Result<number> {
  const [, number] = /^(\d+(?:[.,]\d)?)\s*(?:m|min\p{L}*\.?|मिनट|分钟?|['′])?$/iu.exec(plainText(typed).trim()) ?? [];
  const minutes = Math.round(Number(number?.replace(',', '.')));
  return minutes >= 1 && minutes <= MOST_MINUTES ? ok(minutes) : err('badMinutes', { most: MOST_MINUTES });
}

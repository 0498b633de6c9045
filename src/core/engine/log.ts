import { ok, type Result, err } from '../result';
import type { Move, Time } from '../contract/rules';

export interface Entry {
  readonly move: Move;
  readonly at: Time;
}

export type Log = readonly Entry[];

const ENTRY = /^([\da-z]{1,9}):([!-~]{1,200})$/;

/** `WAIT:MOVE` for each entry, with spaces between. The wait since the entry before is in milliseconds, in base 36. */
export const formatLog = (log: Log, since: Time = 0): string =>
  log.map(({ move, at }, index) => `${(at - (log[index - 1]?.at ?? since)).toString(36)}:${move}`).join(' ');

export function parseLog(text: string): Result<Entry[]> {
  const log: Entry[] = [];
  let at = 0;
  for (const word of text === '' ? [] : text.split(' ')) {
    const match = ENTRY.exec(word);
    if (!match) return err('unreadableMove', { number: log.length + 1 });
    at += Number.parseInt(match[1], 36);
    log.push({ move: match[2], at });
  }
  return ok(log);
}

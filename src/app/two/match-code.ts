// Six digits deal all five games of a match. The second of them says which one is played, unless all five are wanted.
import { plainText } from '../../core/exchange/plain-text';
import { freshSeed } from '../../platform/device/random';
import { MATCH_GAMES } from '../games';

export const gameOfMatch = (code: string): string => MATCH_GAMES[Number(code[1]) % MATCH_GAMES.length];

/** Of that game, if matches have it. */
export function newMatchCode(game: string): string {
  const code = String(freshSeed() % 1_000_000).padStart(6, '0');
  return gameOfMatch(code) === game || !MATCH_GAMES.includes(game) ? code : newMatchCode(game);
}

/** Both phones work it out alike, so nothing more need be said. It is of the same game. */
export const rematchOf = (code: string): string =>
  code.slice(0, 2) + String((Number(code.slice(2)) + 1) % 10_000).padStart(4, '0');

/** Six digits as people type them: in any script, with spaces, dashes or dots between. */
export const readMatchCode = (typed: string): string | undefined =>
  /^\d{6}$/.exec(plainText(typed).replace(/[\s.,/·・_\-\p{Cf}]/gu, ''))?.[0];

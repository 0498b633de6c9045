import type { Size } from '../cell';
import { ok, type Result, err } from '../result';

const LONGEST_POSITION = 5000;

export interface TathamId extends Size {
  /** What follows the colon: the cells in reading order. */
  readonly cells: string;
}

/** Undoes what keyboards, chats and spreadsheets do to a position: case, wide letters, invisible marks, quotes. */
export function cleanPosition(text: string): Result<string> {
  if (text.length > LONGEST_POSITION) {
    return err('positionTooLong', { limit: LONGEST_POSITION });
  }
  const clean = text
    .replaceAll('…', '...')
    .normalize('NFKC')
    .replace(/[\p{Cf}"'`“”‘’]/gu, '')
    .replaceAll('×', 'x')
    .toLowerCase()
    .trim();
  return clean === '' ? err('emptyPosition') : ok(clean);
}

/** Cuts a cleaned position into rows of tokens, and refuses ragged ones. Blank rows are skipped. */
function splitRows(text: string, tokensOf: (row: string) => string[]): Result<string[][]> {
  const rows = text
    .split(/[/\n\r\u0085\u2028\u2029]/)
    .map(tokensOf)
    .filter((row) => row.length > 0);
  if (rows.length === 0) return err('emptyPosition');
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged < 0) return ok(rows);
  return err('unevenRows', { row: ragged + 1, cells: rows[ragged].length, first: rows[0].length });
}

const SEPARATORS = /[\s,;|]+/g;

/** The cells of one row of single characters, however they were spaced. */
export const charactersOf = (row: string): string[] => Array.from(row.replace(SEPARATORS, ''));

/** The cells of one row of numbers or words. */
export const wordsOf = (row: string): string[] => row.split(SEPARATORS).filter((word) => word !== '');

export const characterRows = (text: string): Result<string[][]> => splitRows(text, charactersOf);

export const wordRows = (text: string): Result<string[][]> => splitRows(text, wordsOf);

/** Reads a cleaned position as one of Simon Tatham's game IDs. Undefined when it does not look like one. */
export function readTathamId(text: string): Result<TathamId> | undefined {
  const match = /^(\d{1,4})\s*x\s*(\d{1,4})[a-z\d]*\s*([:#])(.*)$/s.exec(text);
  if (!match) return undefined;
  if (match[3] === '#') {
    return err('tathamSeed');
  }
  return ok({ width: Number(match[1]), height: Number(match[2]), cells: match[4] });
}

/** Cuts a game ID's cells into rows, and refuses too many or too few. */
export function tathamRows({ width, height }: Size, cells: readonly string[]): Result<string[][]> {
  if (cells.length === 0 || cells.length !== width * height) {
    return err('wrongIdLength', { width, height, needed: width * height, cells: cells.length });
  }
  return ok(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)));
}

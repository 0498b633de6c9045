import type { Tokens } from '../../core/contract/positions';
import {
  cleanPosition,
  evenRows,
  readRows,
  readTathamId,
  tathamRows,
  wordsOf,
} from '../../core/exchange/position-text';
import { withoutComments } from '../../core/exchange/position-notes';
import { ok, type Result } from '../../core/result';
import { type Board, DEALT_SIDES } from './rules/board';
import { boardOf, err, rowsOf } from './rules/notation';

const NOTATION = { symbol: /[\d_x]/, blank: '0', hasNumbers: true };
/** Symbols that people write for the gap. Other letters may be slips for digits. */
const GAP_MARK = /^([^\p{L}\p{N}]+|x+|[ob]|-1)$/u;
const GAP_WORD = /\b(gap|blank|empty|space|hole|none|null|nil)\b/;

/** Rewrites the habits peculiar to sliding puzzles, which the shared reader would take for prose or for cells. */
function withPlainTiles(text: string): string {
  const lines = text.replace(/^\n+|\n+$/g, '').split(/[/\n]/);
  // Digits run together, with a space for the gap.
  if (
    lines.length > 1 &&
    lines.every(({ length }) => length === lines[0].length) &&
    /^[1-9]* [1-9]*$/.test(lines.join(''))
  )
    return text.replace(' ', '_');
  return text
    .replace(/.*\d.*/g, (line) => (/\p{L}/u.test(line.replace(GAP_WORD, '')) ? line : line.replace(GAP_WORD, '_')))
    .replace(/(\d) +\[ ?\]|\[ ?\] +(\d)/g, '$1 _ $2')
    .replace(/(\d)(\u20e3|-(?=\d))/g, '$1 ')
    .replace(/[⬜⬛]/g, '_ ');
}

/** A tile as it is stored: 08 is 8, and the gap, however written, is 0. Anything else stays, to be refused by name. */
function tokenOf(word: string, count: number): string {
  if (GAP_MARK.test(word) || Number(word) === count) return '0';
  return word.replace(/^0+(?=\d+$)/, '');
}

/** Whether the words are the tiles from 1 up, each once, with no gap among them. */
const lacksGap = (words: readonly string[]): boolean =>
  words.every((_, index) => words.some((word) => Number(word) === index + 1));

function rowsIn(text: string): Result<string[][]> {
  const id = readTathamId(text);
  if (id) return id.ok ? tathamRows(id.value, wordsOf(id.value.cells)) : id;
  const rows = readRows(withPlainTiles(withoutComments(text)), NOTATION);
  if (!rows.ok) return rows;
  const words = rows.value.flat();
  if (rows.value.length === 1 || rows.value.length === words.length) {
    const side = [2, ...DEALT_SIDES].find((length) => length * length === words.length);
    if (side) return ok(rowsOf(words, side));
    if (words.length < 4) return rows;
    const isOneShort = DEALT_SIDES.some((length) => length * length === words.length + 1);
    return isOneShort && lacksGap(words) ? err('noGap') : err('noRows', { count: words.length });
  }
  const width = Math.max(...rows.value.map((row) => row.length));
  if (words.length + 1 !== width * rows.value.length || !lacksGap(words)) return evenRows(rows.value);
  return err('noGapInRow', { row: rows.value.findIndex((row) => row.length < width) + 1 });
}

export function splitPosition(typed: string): Result<Tokens> {
  const text = cleanPosition(typed);
  const rows = text.ok ? rowsIn(text.value) : text;
  if (!rows.ok) return rows;
  const count = rows.value.flat().length;
  return ok(rows.value.map((row) => row.map((word) => tokenOf(word, count))));
}

export function parsePosition(typed: string): Result<Board> {
  const rows = splitPosition(typed);
  return rows.ok ? boardOf(rows.value) : rows;
}

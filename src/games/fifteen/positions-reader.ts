import { cleanPosition, readTathamId, tathamRows, wordRows, wordsOf } from '../../core/exchange/position-text';
import { ok, type Result } from '../../core/result';
import { type Board, DEALT_SIDES } from './rules/board';
import { boardOf, rowsOf } from './rules/notation';

function readRows(text: string): Result<string[][]> {
  const id = readTathamId(text);
  if (id) return id.ok ? tathamRows(id.value, wordsOf(id.value.cells)) : id;
  // Brackets are how a program prints its rows.
  const rows = wordRows(text.replaceAll('[', ' ').replaceAll(']', '/'));
  if (!rows.ok || rows.value.length > 1) return rows;
  const side = DEALT_SIDES.find((length) => length * length === rows.value[0].length);
  return side ? ok(rowsOf(rows.value[0], side)) : rows;
}

export function parsePosition(typed: string): Result<Board> {
  const text = cleanPosition(typed);
  const rows = text.ok ? readRows(text.value) : text;
  return rows.ok ? boardOf(rows.value) : rows;
}

import { cleanPosition, readTathamId, tathamRows, wordRows, wordsOf } from '../../../core/exchange/position-text';
import { ok, type Result } from '../../../core/result';
import { err } from '../errors';
import { quoted } from '../../../text/format';
import { type Board, GAP } from './board';

const [MIN_SIDE, MAX_SIDE] = [2, 6];
/** The sizes that are dealt, the usual one first. */
export const SQUARE_SIDES = [4, 3, 5, 6];

export const rowsOf = <Item>(items: readonly Item[], width: number): Item[][] =>
  Array.from({ length: items.length / width }, (_, y) => items.slice(y * width, (y + 1) * width));

function readRows(text: string): Result<string[][]> {
  const id = readTathamId(text);
  if (id) return id.ok ? tathamRows(id.value, wordsOf(id.value.cells)) : id;
  // Brackets are how a program prints its rows.
  const rows = wordRows(text.replaceAll('[', ' ').replaceAll(']', '/'));
  if (!rows.ok || rows.value.length > 1) return rows;
  const side = SQUARE_SIDES.find((length) => length * length === rows.value[0].length);
  return side ? ok(rowsOf(rows.value[0], side)) : rows;
}

function readTile(word: string, count: number): number | undefined {
  if (/^_+$/.test(word)) return GAP;
  return /^\d+$/.test(word) && Number(word) <= count ? Number(word) % count : undefined;
}

function readTiles(words: readonly string[]): Result<number[]> {
  const tiles: number[] = [];
  for (const word of words) {
    const tile = readTile(word, words.length);
    if (tile === undefined) {
      return err(`${quoted(word)} is not a tile. Use the numbers 1 to ${words.length - 1}, and 0 or _ for the gap.`);
    }
    tiles.push(tile);
  }
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  if (repeated === undefined) return ok(tiles);
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  const [twice, never] = [repeated, missing].map((tile) => (tile === GAP ? 'the gap' : `tile ${tile}`));
  return err(`Each tile must appear once, but ${twice} is repeated and ${never} is missing.`);
}

export function parsePosition(typed: string): Result<Board> {
  const text = cleanPosition(typed);
  const rows = text.ok ? readRows(text.value) : text;
  if (!rows.ok) return rows;
  const [width, height] = [rows.value[0].length, rows.value.length];
  const limits = `it is ${width} × ${height}, and a side must be ${MIN_SIDE} to ${MAX_SIDE} tiles`;
  if (Math.max(width, height) > MAX_SIDE) return err(`The board is too large: ${limits}.`);
  if (Math.min(width, height) < MIN_SIDE) return err(`The board is too small: ${limits}.`);
  const tiles = readTiles(rows.value.flat());
  return tiles.ok ? ok({ width, height, tiles: tiles.value }) : tiles;
}

export const formatRows = (rows: readonly (readonly (number | string)[])[]): string =>
  rows.map((row) => row.join(' ')).join('/');

export const formatPosition = ({ tiles, width }: Board): string => formatRows(rowsOf(tiles, width));

import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import type { Board } from './board';

export const err = errorsFrom<typeof messages>('fifteen');

const MIN_SIDE = 2;
const MAX_SIDE = 6;

type Rows = readonly (readonly (number | string)[])[];

export const rowsOf = <Item>(items: readonly Item[], width: number): Item[][] =>
  Array.from({ length: items.length / width }, (_, y) => items.slice(y * width, (y + 1) * width));

/** A board from rows of equal length. */
export function boardOf(rows: readonly (readonly string[])[]): Result<Board> {
  const width = rows[0].length;
  const height = rows.length;
  const words = rows.flat();
  const isLarge = Math.max(width, height) > MAX_SIDE;
  if (isLarge || Math.min(width, height) < MIN_SIDE)
    return err('badSize', { isLarge, width, height, min: MIN_SIDE, max: MAX_SIDE });
  const tiles = words.map((word) => (/^\d+$/.test(word) && Number(word) < words.length ? Number(word) : -1));
  if (tiles.includes(-1)) return err('badTile', { text: excerpt(words[tiles.indexOf(-1)]), last: words.length - 1 });
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  return repeated === undefined ? ok({ width, height, tiles }) : err('repeated', { repeated, missing });
}

export const formatRows = (rows: Rows): string => rows.map((row) => row.join(' ')).join('/');

export const formatPosition = ({ tiles, width }: Board): string => formatRows(rowsOf(tiles, width));

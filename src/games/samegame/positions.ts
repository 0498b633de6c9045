import { cellAt, cellName } from '../../core/cell';
import type { Positions } from '../../core/contract/positions';
import { characterRows, cleanPosition, readTathamId, tathamRows, wordsOf } from '../../core/exchange/position-text';
import { PALETTE } from '../../core/palette';
import { excerpt, ok, type Result } from '../../core/result';
import { COLOURS } from './display';
import * as t from './locales/game';
import type { State } from './rules';
import { type Board, collapse, EMPTY } from './rules/board';
import { checkBoard, checkSize, err, formatPosition, formatSetup, scoringIn, shapeOf } from './rules/setup';

const GLYPHS = '■●+≡▲◆○★☾∨';

/** A game ID counts its colours from 1, and has 0 for an empty cell. */
function boardOf(rows: Result<string[][]>, isId: boolean): Result<Board> {
  if (!rows.ok) return rows;
  const tokens = rows.value.flat();
  const cells = tokens.map((token) => (isId ? Number(token) - 1 : shapeOf(token)));
  const board = { width: rows.value[0].length, height: rows.value.length, cells };
  const wrong = tokens.findIndex((token) => !(isId ? /^\d$/ : /^[\d._-]$/).test(token));
  if (wrong < 0) return checkBoard(board) ?? ok(board);
  const values = { text: excerpt(tokens[wrong]), cell: cellName(cellAt(board, wrong)) };
  return checkSize(board) ?? err(isId ? 'notAColour' : 'notAShape', values);
}

/** Reads `0120/1120/3320` as people type it, or one of Simon Tatham's game IDs. */
function parsePosition(text: string): Result<Board> {
  const clean = cleanPosition(text);
  if (!clean.ok) return clean;
  const id = readTathamId(clean.value);
  if (!id) return boardOf(characterRows(clean.value), false);
  return id.ok ? (checkSize(id.value) ?? boardOf(tathamRows(id.value, wordsOf(id.value.cells)), true)) : id;
}

const blank = (width: number, height: number): Positions['blanks'][number] => ({
  name: t.size({ width, height }),
  rows: Array.from({ length: height }, () => Array<string>(width).fill('0')),
});

export const positions: Positions<State> = {
  example: '0120/1120/3320',
  read(text, prefs) {
    const board = parsePosition(text);
    return board.ok ? ok(formatSetup({ board: board.value, scoring: scoringIn(prefs), origin: 'own' })) : board;
  },
  write: ({ board }) => formatPosition(board),
  blanks: [blank(5, 5), blank(8, 8), blank(10, 10), blank(10, 14)],
  brushes: ['0', '1', '2', '3', '4', '.'],
  look(token) {
    const shape = shapeOf(token);
    if (shape === EMPTY) return { label: t.emptyCell(), colour: PALETTE.slate };
    return { label: t.shapeName({ shape }), colour: COLOURS[shape], glyph: GLYPHS[shape] };
  },
  /** Tiles painted in mid-air fall. */
  join(rows) {
    const painted = { width: rows[0].length, height: rows.length, cells: rows.flat().map(shapeOf) };
    return formatPosition(collapse(painted, []).board);
  },
};

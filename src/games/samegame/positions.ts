import { cellAt, cellName, indexOf } from '../../core/cell';
import type { Positions, Tokens } from '../../core/contract/positions';
import {
  cleanPosition,
  evenRows,
  readRows,
  readTathamId,
  tathamRows,
  wordsOf,
} from '../../core/exchange/position-text';
import { PALETTE } from '../../core/palette';
import { excerpt, type Failure, ok, type Result } from '../../core/result';
import { COLOURS, GLYPHS } from './display';
import * as t from './locales/game';
import type { State } from './rules';
import { type Board, collapse, EMPTY, LONGEST_SIDE, MOST_SHAPES } from './rules/board';
import { SIDE as DAILY_SIDE } from './rules/daily';
import { LAYOUTS } from './rules/layouts';
import { checkBoard, checkSize, err, formatPosition, formatSetup, scoringIn, shapeOf } from './rules/setup';

const NOTATION = { symbol: /[\d._-]/, blank: '.' };
const EMPTY_CELL = /^([._·–—-]|-1|null|none)$/;
const COLOUR_NAME = /\b(yellow|red|green|blue|purple|violet|orange|white)\b/g;
/** By shape, the initials and emoji of the colours nearest to its own. */
const COLOUR_SYMBOLS = ['y🟨🟡o🟧🟠', 'r🟥🔴', 'g🟩🟢', 'b🟦🔵', 'pv🟪🟣', '', 'w⬜⚪'];

const boardOf = (rows: Tokens, read = shapeOf): Board => ({
  width: rows[0].length,
  height: rows.length,
  cells: rows.flat().map((token) => read(token)),
});

const rowsOf = (board: Board): Tokens =>
  formatPosition(board)
    .split('/')
    .map((row) => Array.from(row));

/** Names the first cell that is wrong, if there is one. */
function checkCells(
  rows: Tokens,
  code: 'notAShape' | 'notAColour' | 'mixedSymbols',
  isWrong: (token: string) => boolean,
): Failure | undefined {
  const tokens = rows.flat();
  const index = tokens.findIndex(isWrong);
  return index < 0
    ? undefined
    : err(code, { text: excerpt(tokens[index]), cell: cellName(cellAt(boardOf(rows), index)) });
}

const usualShape = (symbol: string): number =>
  Math.max(
    GLYPHS.indexOf(symbol),
    COLOUR_SYMBOLS.findIndex((symbols) => symbols.includes(symbol)),
  );

/** A symbol gets the shape that it suggests, unless an earlier one has it. The others get the shapes left over. */
function assignShapes(symbols: readonly string[]): (string | undefined)[] {
  const byShape = Array.from({ length: MOST_SHAPES }, (_, shape) => symbols.find((one) => usualShape(one) === shape));
  const others = symbols.filter((symbol) => !byShape.includes(symbol));
  return byShape.map((symbol) => symbol ?? others.shift());
}

/** Shapes are all digits, or all letters and other symbols. In a mixture, the rarer kind is taken for a slip. */
function readShapes(rows: Tokens): Result<Board> {
  const tiles = rows.flat().filter((token) => !EMPTY_CELL.test(token));
  const isSymbol = (token: string): boolean => /^\D$/u.test(token) && !EMPTY_CELL.test(token);
  const symbols = [...new Set(tiles.filter(isSymbol))];
  // Words have few repeated letters, and should not open as a board.
  const isProse = 2 * symbols.length > tiles.length && symbols.some((symbol) => usualShape(symbol) < 0);
  if (isProse || 2 * tiles.filter(isSymbol).length <= tiles.length)
    return (
      checkCells(rows, 'notAShape', (token) => !/^\d$/.test(token) && !EMPTY_CELL.test(token)) ?? ok(boardOf(rows))
    );
  if (symbols.length > MOST_SHAPES) return err('tooManyShapes', { count: symbols.length, limit: MOST_SHAPES });
  const byShape = assignShapes(symbols);
  const failure = checkCells(rows, 'mixedSymbols', (token) => !isSymbol(token) && !EMPTY_CELL.test(token));
  return failure ?? ok(boardOf(rows, (token) => (isSymbol(token) ? byShape.indexOf(token) : EMPTY)));
}

/** Reads `0120/1120/3320` as people type it, or one of Simon Tatham's game IDs. Its tiles may be floating. */
function parsePosition(text: string): Result<Board> {
  const clean = cleanPosition(text);
  if (!clean.ok) return clean;
  const id = readTathamId(clean.value);
  if (id) {
    const rows = id.ok ? (checkSize(id.value) ?? tathamRows(id.value, wordsOf(id.value.cells))) : id;
    if (!rows.ok) return rows;
    // A game ID counts its colours from 1, and has 0 for an empty cell.
    const board = boardOf(rows.value, (token) => Number(token) - 1);
    return checkCells(rows.value, 'notAColour', (token) => !/^\d$/.test(token)) ?? ok(board);
  }
  const typed = readRows(
    clean.value.replace(COLOUR_NAME, (name) => name[0]),
    NOTATION,
  );
  const rows = typed.ok ? evenRows(typed.value) : typed;
  return rows.ok ? (checkSize(boardOf(rows.value)) ?? readShapes(rows.value)) : rows;
}

/** Every mode's size both ways up, the daily's, and a few squares up to the largest custom board. */
function blanks(): Positions['blanks'] {
  const dealt = Object.values(LAYOUTS).flatMap(({ width, height }) => [
    [width, height],
    [height, width],
  ]);
  const squares = [5, 8, DAILY_SIDE, 10, 12, 20, LONGEST_SIDE].map((side) => [side, side]);
  const sizes = [...squares, ...dealt].sort((a, b) => a[0] * a[1] - b[0] * b[1]);
  const distinct = new Map(sizes.map((size) => [size.join(), size]));
  return Array.from(distinct.values(), ([width, height]) => ({
    name: () => t.size({ width, height }),
    rows: Array.from({ length: height }, () => Array<string>(width).fill('0')),
  }));
}

export const positions: Positions<State> = {
  example: '0120/1120/3320',
  read(text, prefs) {
    const board = parsePosition(text);
    if (!board.ok) return board;
    return checkBoard(board.value) ?? ok(formatSetup({ board: board.value, scoring: scoringIn(prefs), origin: 'own' }));
  },
  write: ({ board }) => formatPosition(board),
  blanks: blanks(),
  brushes: ['0', '1', '2', '3', '4', '.'],
  look(token) {
    const shape = shapeOf(token);
    if (shape === EMPTY) return { label: t.emptyCell(), colour: PALETTE.slate };
    return { label: t.shapeName({ shape }), colour: COLOURS[shape], glyph: GLYPHS[shape] };
  },
  split(text) {
    const board = parsePosition(text);
    return board.ok ? ok(rowsOf(board.value)) : board;
  },
  join: (rows) => formatPosition(boardOf(rows)),
  /** Tiles painted in mid-air fall, so that a tap always leaves a board that can be played. */
  paint(rows, cell, brush) {
    const board = boardOf(rows);
    return rowsOf(collapse({ ...board, cells: board.cells.with(indexOf(board, cell), shapeOf(brush)) }, []).board);
  },
};

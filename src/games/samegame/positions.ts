import type { Positions, Tokens } from '../../core/contract/positions';
import { PALETTE } from '../../core/palette';
import { ok } from '../../core/result';
import { collapse } from './rules/board';
import { formatPosition, parsePosition } from './notation';
import { scoringIn } from './rules/layouts';
import type { State } from './rules';
import { formatSetup, shapeOf } from './rules/setup';
import { SHAPES } from './shapes';

const blank = (width: number, height: number): { name: string; rows: Tokens } => ({
  name: `${width} × ${height}`,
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
    const shape = SHAPES[shapeOf(token)];
    return shape
      ? { label: shape.one, colour: shape.colour, glyph: shape.glyph }
      : { label: 'empty', colour: PALETTE.slate };
  },
  /** Tiles painted in mid-air fall. */
  join(rows) {
    const painted = { width: rows[0].length, height: rows.length, cells: rows.flat().map(shapeOf) };
    return formatPosition(collapse(painted, []).board);
  },
};

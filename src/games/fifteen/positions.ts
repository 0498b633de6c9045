import type { Size } from '../../core/cell';
import type { Positions } from '../../core/contract/positions';
import { PALETTE } from '../../core/palette';
import { ok } from '../../core/result';
import { GAP, solvedBoard } from './rules/board';
import { formatPosition, formatRows, rowsOf, SQUARE_SIDES } from './rules/notation';
import { formatSetup, readPuzzle, type State } from './rules';

const ROW_COLOURS = Object.values(PALETTE);

/** Tiles that belong in one row share a colour, so order shows from afar. */
export const colourOf = ({ width }: Size, tile: number): string => ROW_COLOURS[Math.floor((tile - 1) / width)];

export const positions: Positions<State> = {
  example: '5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15',
  read(text) {
    const board = readPuzzle(text);
    return board.ok ? ok(formatSetup('own', board.value)) : board;
  },
  write: formatPosition,
  blanks: SQUARE_SIDES.map((side) => ({
    name: `${side} × ${side}`,
    rows: rowsOf(solvedBoard({ width: side, height: side }).tiles.map(String), side),
  })),
  brushes: [],
  look: (token) =>
    Number(token) === GAP
      ? { label: 'gap', colour: 'transparent' }
      : { label: `tile ${token}`, colour: ROW_COLOURS[1], glyph: token },
  join: formatRows,
};

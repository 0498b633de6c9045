import type { Positions } from '../../core/contract/positions';
import { PALETTE } from '../../core/palette';
import { ok } from '../../core/result';
import * as t from './locales/game';
import { parsePosition, splitPosition } from './positions-reader';
import { checkPlayable, formatSetup, type State } from './rules';
import { DEALT_SIDES, GAP, solvedBoard } from './rules/board';
import { formatPosition, formatRows, rowsOf } from './rules/notation';

export const positions: Positions<State> = {
  example: '5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15',
  read(text) {
    const board = checkPlayable(parsePosition(text));
    return board.ok ? ok(formatSetup('own', board.value)) : board;
  },
  write: formatPosition,
  blanks: DEALT_SIDES.map((side) => {
    const size = { width: side, height: side };
    return { name: () => t.size(size), rows: rowsOf(solvedBoard(size).tiles.map(String), side) };
  }),
  brushes: [],
  look: (tile) =>
    Number(tile) === GAP
      ? { label: t.gap(), colour: 'transparent' }
      : { label: t.tile({ tile, place: '', home: '', direction: '' }), colour: PALETTE.amber, glyph: tile },
  split: splitPosition,
  join: formatRows,
};

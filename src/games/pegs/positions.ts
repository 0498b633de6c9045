import type { Swatch } from '../../core/contract/game';
import type { Positions } from '../../core/contract/positions';
import { PALETTE } from '../../core/palette';
import { ok } from '../../core/result';
import type { State } from './rules';
import { HOLE, NO_BOARD, PEG } from './rules/board';
import { formatPosition, parsePosition } from './rules/notation';
import { BOARDS } from './rules/starts';

const LOOKS: Readonly<Record<string, Swatch & { label: string }>> = {
  [PEG]: { label: 'peg', colour: PALETTE.teal, round: true },
  [HOLE]: { label: 'hole', colour: PALETTE.slate, round: true, glyph: '○' },
  [NO_BOARD]: { label: 'no board', colour: 'transparent' },
};

export const positions: Positions<State> = {
  example: '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo##',
  read(text) {
    const board = parsePosition(text);
    return board.ok ? ok(formatPosition(board.value)) : board;
  },
  write: formatPosition,
  blanks: BOARDS.map(({ name, position }) => ({
    name,
    rows: position
      .replace(/^triangle:| .*$/g, '')
      .split('/')
      .map((row) => Array.from(row)),
  })),
  brushes: [HOLE, PEG, NO_BOARD],
  look: (token) => LOOKS[token],
  join: (rows) =>
    `${rows[0].length < rows[rows.length - 1].length ? 'triangle:' : ''}${rows.map((row) => row.join('')).join('/')}`,
};

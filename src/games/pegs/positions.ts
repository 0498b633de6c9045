import type { Swatch } from '../../core/contract/game';
import type { Positions } from '../../core/contract/positions';
import { ok } from '../../core/result';
import { startName, SWATCHES } from './display';
import * as t from './locales/positions';
import type { State } from './rules';
import { HOLE, NO_BOARD, PEG } from './rules/board';
import { formatPosition, parsePosition } from './rules/notation';
import { BOARDS } from './rules/starts';

const LOOKS: Readonly<Record<string, Swatch & { label: string }>> = {
  [PEG]: { ...SWATCHES[PEG], label: t.peg() },
  [HOLE]: { ...SWATCHES[HOLE], label: t.hole(), glyph: '○' },
  [NO_BOARD]: { label: t.noBoard(), colour: 'transparent' },
};

export const positions: Positions<State> = {
  example: '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo##',
  read(text) {
    const board = parsePosition(text);
    return board.ok ? ok(formatPosition(board.value)) : board;
  },
  write: formatPosition,
  blanks: BOARDS.map(({ id, position }) => ({
    name: startName(id),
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

import type { Point } from '../../core/cell';
import type { Swatch } from '../../core/contract/game';
import type { Message } from '../../core/contract/message';
import type { Positions, Tokens } from '../../core/contract/positions';
import { ok, unwrap } from '../../core/result';
import { GOAL_SWATCH, startName, SWATCHES } from './display';
import * as t from './locales/positions';
import { GOAL, join, readPosition, split } from './positions-reader';
import type { State } from './rules';
import { HOLE, NO_BOARD, PEG } from './rules/board';
import { formatPosition } from './rules/notation';
import { STARTS } from './rules/starts';

const LOOKS: Readonly<Record<string, Swatch & { label: Message }>> = {
  [PEG]: { ...SWATCHES[PEG], label: t.peg },
  [HOLE]: { ...SWATCHES[HOLE], label: t.hole, glyph: '○' },
  [NO_BOARD]: { label: t.noBoard, colour: 'transparent' },
  [GOAL]: { ...GOAL_SWATCH, label: t.goal },
  [HOLE + GOAL]: { ...GOAL_SWATCH, label: t.goalHole },
  [PEG + GOAL]: { ...SWATCHES[PEG], label: t.goalPeg, glyph: GOAL_SWATCH.glyph },
};

/** The goal brush moves the one goal here, or takes it away. Pegs come and go without disturbing it. */
function paint(rows: Tokens, { x, y }: Point, brush: string): Tokens {
  const [symbol, goal = ''] = rows[y][x];
  if (brush !== GOAL) return rows.with(y, rows[y].with(x, brush === NO_BOARD ? brush : brush + goal));
  const plain = rows.map((row) => row.map((token) => token[0]));
  return goal ? plain : plain.with(y, plain[y].with(x, symbol.replace(NO_BOARD, HOLE) + GOAL));
}

export const positions: Positions<State> = {
  example: '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo##',
  read(text) {
    const board = readPosition(text);
    return board.ok ? ok(formatPosition(board.value)) : board;
  },
  write: formatPosition,
  blanks: STARTS.map(({ id, position }) => ({ name: () => startName(id), rows: unwrap(split(position)) })),
  brushes: [HOLE, PEG, NO_BOARD, GOAL],
  look: (token) => ({ ...LOOKS[token], label: LOOKS[token].label() }),
  split,
  join,
  paint,
};

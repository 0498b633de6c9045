import type { Move } from '../../../core/contract/rules';
import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import { type Board, holeName, holesOf, type Jump, NO_BOARD, PEG } from './board';

export const err = errorsFrom<typeof messages>('pegs');

const LONGEST_SIDE = 13;
const MOST_HOLES = 96;

/** Reads only what `formatPosition` writes, since saves and links hold it. Typed text goes to `readPosition`. */
export function parsePosition(text: string): Result<Board> {
  const match = /^(triangle:)?([xo#/]+)(?: finish=(\w+))?$/.exec(text);
  if (!match) return err('badSetup');
  const lattice = match[1] ? 'triangle' : 'square';
  const rows = match[2].split('/');
  const width = rows[rows.length - 1].length;
  const height = rows.length;
  if (rows.some((row, y) => row.length !== (lattice === 'triangle' ? y + 1 : width))) return err('badSetup');
  if (lattice === 'triangle' && text.includes(NO_BOARD)) return err('triangleGap');
  if (Math.max(width, height) > LONGEST_SIDE) return err('tooWide', { width, height, limit: LONGEST_SIDE });
  const cells = rows.map((row) => row.padEnd(width, NO_BOARD)).join('');
  const board: Board = { width, height, lattice, cells, finish: undefined };
  const holes = holesOf(board);
  if (holes.length > MOST_HOLES) return err('tooManyHoles', { holes: holes.length, limit: MOST_HOLES });
  if (!cells.includes(PEG)) return err('noPegs');
  const finish = holes.find((hole) => holeName(board, hole) === match[3]);
  return match[3] && finish === undefined ? err('badFinish', { text: excerpt(match[3]) }) : ok({ ...board, finish });
}

export function formatPosition(board: Board): string {
  const { width, height, lattice, cells, finish } = board;
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, y * width + (lattice === 'triangle' ? y + 1 : width)),
  );
  return `${lattice === 'triangle' ? 'triangle:' : ''}${rows.join('/')}${finish === undefined ? '' : ` finish=${holeName(board, finish)}`}`;
}

export const formatJump = (board: Board, { from, to }: Jump): Move => `${holeName(board, from)}-${holeName(board, to)}`;

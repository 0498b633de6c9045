import {
  BLANK,
  BLAST,
  type Board,
  CELLS,
  type Cell,
  CROSS,
  columnOf,
  KINDS,
  kindOf,
  PRISM,
  powerOf,
  rowOf,
  type Swap,
} from './board';

/** Whether a burst reaches a cell so many columns and rows away. */
const SHAPES = {
  blast: (x: number, y: number) => x <= 1 && y <= 1,
  cross: (x: number, y: number) => x === 0 || y === 0,
  bigBlast: (x: number, y: number) => x <= 2 && y <= 2,
  wideCross: (x: number, y: number) => x <= 1 || y <= 1,
  star: (x: number, y: number) => x === 0 || y === 0 || x === y,
  everything: () => true,
};

type Shape = keyof typeof SHAPES;

/** A special going off. */
export interface Burst {
  readonly shape: Shape | 'prism';
  readonly cell: Cell;
  readonly reaches: readonly Cell[];
}

function shaped(shape: Shape, cell: Cell): Burst {
  const covers = SHAPES[shape];
  const reaches = CELLS.filter((other) =>
    covers(Math.abs(columnOf(other) - columnOf(cell)), Math.abs(rowOf(other) - rowOf(cell))),
  );
  return { shape, cell, reaches };
}

const cellsOfKind = (board: Board, kind: number): Cell[] => CELLS.filter((cell) => kindOf(board[cell]) === kind);

function commonestKind(board: Board, taken: readonly Cell[]): number {
  const counts = Array.from(
    { length: KINDS },
    (_, kind) => cellsOfKind(board, kind).filter((cell) => !taken.includes(cell)).length,
  );
  return counts.indexOf(Math.max(...counts));
}

const poweredBurst = (power: number, cell: Cell): Burst => shaped(power === BLAST ? 'blast' : 'cross', cell);

/** What a special does when it is matched or caught. A prism takes the kind with most jewels not yet taken. */
export function burstAt(board: Board, cell: Cell, taken: readonly Cell[]): Burst {
  if (board[cell] !== PRISM) return poweredBurst(powerOf(board[cell]), cell);
  return { shape: 'prism', cell, reaches: cellsOfKind(board, commonestKind(board, taken)) };
}

/** A prism takes its partner's kind, and gives the partner's power to every plain jewel of it. */
function prismBursts(board: Board, prism: Cell, partner: Cell): Burst[] {
  const reaches = cellsOfKind(board, kindOf(board[partner]));
  const power = powerOf(board[partner]);
  const charged = power ? reaches.filter((cell) => cell === partner || board[cell] < BLANK) : [];
  return [{ shape: 'prism', cell: prism, reaches }, ...charged.map((cell) => poweredBurst(power, cell))];
}

/** What two jewels do when swapped together, on the board after the swap. */
export function combinedBursts(board: Board, { from, to }: Swap): Burst[] {
  if (board[from] === PRISM && board[to] === PRISM) return [shaped('everything', to)];
  if (board[from] === PRISM) return prismBursts(board, from, to);
  if (board[to] === PRISM) return prismBursts(board, to, from);
  const power = powerOf(board[from]);
  if (power !== powerOf(board[to])) return [shaped('wideCross', to)];
  return power === CROSS ? [shaped('star', to), shaped('cross', from)] : [shaped('bigBlast', to)];
}

import {
  BLANK,
  BLAST,
  type Board,
  type Cell,
  CELLS,
  columnOf,
  CROSS,
  isCombination,
  isJewel,
  isSpecial,
  type Jewel,
  kindOf,
  KINDS,
  powerOf,
  PRISM,
  rowOf,
  specialOf,
  type Swap,
} from './board';
import { findMatches, type Match } from './matches';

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
function burstAt(board: Board, cell: Cell, taken: readonly Cell[]): Burst {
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
function combinedBursts(board: Board, { from, to }: Swap): Burst[] {
  if (board[from] === PRISM && board[to] === PRISM) return [shaped('everything', to)];
  if (board[from] === PRISM) return prismBursts(board, from, to);
  if (board[to] === PRISM) return prismBursts(board, to, from);
  const power = powerOf(board[from]);
  if (power !== powerOf(board[to])) return [shaped('wideCross', to)];
  return power === CROSS ? [shaped('star', to), shaped('cross', from)] : [shaped('bigBlast', to)];
}

const POINTS_A_JEWEL = 20;
const BONUS = { blast: 40, cross: 80, prism: 200 };

/** A special left by a match, and the cells that merge into it. */
interface NewSpecial {
  readonly cell: Cell;
  readonly jewel: Jewel;
  readonly from: readonly Cell[];
}

/** All that goes at one moment. */
export interface Wave {
  readonly emptied: readonly Cell[];
  readonly specials: readonly NewSpecial[];
  readonly bursts: readonly Burst[];
  /** Before the cascade multiplies them. */
  readonly points: number;
}

function specialsOf(matches: readonly Match[], swap: Swap | undefined): NewSpecial[] {
  const specials: NewSpecial[] = [];
  for (const { cells, special, centre } of matches) {
    if (special === undefined) continue;
    const moved = cells.find((cell) => cell === swap?.to || cell === swap?.from);
    specials.push({ cell: moved ?? centre, jewel: special, from: cells });
  }
  return specials;
}

/** Takes the jewels in the cells, and all that the specials among them reach in turn. The first `spent` have gone off already. */
function setOff(board: Board, cells: readonly Cell[], spent: number): { taken: Cell[]; bursts: Burst[] } {
  const taken: Cell[] = [];
  const bursts: Burst[] = [];
  const take = (cell: Cell): unknown => !isJewel(board[cell]) || taken.includes(cell) || taken.push(cell);
  cells.forEach(take);
  for (let next = spent; next < taken.length; next++) {
    if (!isSpecial(board[taken[next]])) continue;
    const burst = burstAt(board, taken[next], taken);
    bursts.push(burst);
    burst.reaches.forEach(take);
  }
  return { taken, bursts };
}

/**
 * The wave that a board sets off, just after a swap or a landing, if any. Only the jewels in `resting` can match, but
 * bursts catch falling ones too. Whatever is in the `forced` cells goes without a match.
 */
export function findWave(board: Board, resting: Board, swap?: Swap, forced: readonly Cell[] = []): Wave | undefined {
  const matches = findMatches(resting);
  const pair = swap && isCombination(board, swap.from, swap.to) ? [swap.from, swap.to] : [];
  if (matches.length + pair.length + forced.length === 0) return undefined;
  const combined = swap && pair.length > 0 ? combinedBursts(board, swap) : [];
  const struck = pair.concat(forced);
  for (const { reaches } of combined) for (const cell of reaches) struck.push(cell);
  for (const { cells } of matches) for (const cell of cells) struck.push(cell);
  const { taken, bursts } = setOff(board, struck, pair.length);
  for (const cell of forced) if (!isJewel(board[cell])) taken.push(cell);
  const specials = specialsOf(matches, swap);
  return {
    emptied: specials.length === 0 ? taken : taken.filter((cell) => specials.every((special) => special.cell !== cell)),
    specials,
    bursts: [...combined, ...bursts],
    points: specials.reduce((sum, { jewel }) => sum + BONUS[specialOf(jewel)], taken.length * POINTS_A_JEWEL),
  };
}

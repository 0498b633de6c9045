import {
  AREA,
  type Board,
  type Cell,
  CROSS,
  columnOf,
  isSpecial,
  type Jewel,
  PRISM,
  powerOf,
  SIDE,
  type Swap,
} from './board';
import { type Burst, burstAt, combinedBursts } from './bursts';
import { findMatches, type Match } from './matches';
import { isCombination } from './swaps';

const POINTS_A_JEWEL = 20;
const EMPTY = -1;

/** A special left by a match, and the cells that merge into it. */
export interface NewSpecial {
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

const bonusFor = (jewel: Jewel): number => (jewel === PRISM ? 200 : powerOf(jewel) === CROSS ? 80 : 40);

function specialsOf(matches: readonly Match[], swap: Swap | undefined): NewSpecial[] {
  const specials: NewSpecial[] = [];
  for (const { cells, special, centre } of matches) {
    if (special === undefined) continue;
    specials.push({
      cell: cells.find((cell) => cell === swap?.to || cell === swap?.from) ?? centre,
      jewel: special,
      from: cells,
    });
  }
  return specials;
}

/** Takes the cells, and all that the specials among them reach in turn. The first `spent` have gone off already. */
function setOff(board: Board, cells: readonly Cell[], spent: number): { taken: Cell[]; bursts: Burst[] } {
  const taken: Cell[] = [];
  const bursts: Burst[] = [];
  const take = (cell: Cell): unknown => taken.includes(cell) || taken.push(cell);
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
 * bursts catch falling ones too.
 */
export function findWave(board: Board, resting: Board, swap?: Swap): Wave | undefined {
  const matches = findMatches(resting);
  const pair = swap && isCombination(board, swap.from, swap.to) ? [swap.from, swap.to] : [];
  if (matches.length === 0 && pair.length === 0) return undefined;
  const combined = swap && pair.length > 0 ? combinedBursts(board, swap) : [];
  const struck = pair.slice();
  for (const { reaches } of combined) for (const cell of reaches) struck.push(cell);
  for (const { cells } of matches) for (const cell of cells) struck.push(cell);
  const { taken, bursts } = setOff(board, struck, pair.length);
  const specials = specialsOf(matches, swap);
  return {
    emptied: specials.length === 0 ? taken : taken.filter((cell) => specials.every((special) => special.cell !== cell)),
    specials,
    bursts: [...combined, ...bursts],
    points: specials.reduce((sum, { jewel }) => sum + bonusFor(jewel), taken.length * POINTS_A_JEWEL),
  };
}

/** The board once a wave has gone and the rest has fallen. Each column draws its new jewels lowest first. */
export function collapse(board: Board, { emptied, specials }: Wave, draw: (column: number) => Jewel): Jewel[] {
  const result = board.slice();
  for (const cell of emptied) result[cell] = EMPTY;
  for (const { cell, jewel } of specials) result[cell] = jewel;
  for (const gap of emptied) {
    if (result[gap] !== EMPTY) continue;
    const column = columnOf(gap);
    let floor = AREA - SIDE + column;
    for (let cell = floor; cell >= 0; cell -= SIDE) {
      if (result[cell] === EMPTY) continue;
      result[floor] = result[cell];
      floor -= SIDE;
    }
    for (; floor >= 0; floor -= SIDE) result[floor] = draw(column);
  }
  return result;
}

import {
  BLANK,
  type Board,
  type Cell,
  CELLS,
  columnOf,
  findSwaps,
  HOLE,
  isCrate,
  isSpecial,
  IVY,
  LUGGAGE,
  rowOf,
  SIDE,
  specialOf,
  STRONG_CRATE,
  type Swap,
  swapped,
} from '../rules/board';
import { type Field, isMet, luggageAtExits, strike, type Target } from '../rules/goals';
import { collapse } from '../rules/gravity';
import { type ModeConfig, sizeOf } from '../rules/modes';
import { type State, swapsLeft } from '../rules/state';
import { carriedFrom, hasBelts } from '../rules/stirring';
import { findWave } from '../rules/wave';

// Work and worth are measured in jewels of a wanted kind.
const WORK: Readonly<Partial<Record<Target, number>>> = { specials: 9, ice: 0.5, crates: 1.5, luggage: 3, ivy: 3 };
const ICE_LAYER = 2;
const CRATE_LAYER = 1;
const LUGGAGE_STEP = 2.5;
/** Luggage moves sideways only by a swap, which is as hard to arrange as a fall of this many rows. */
const SIDESTEP = 3;
/** A swap that cuts no ivy leaves one more to cut. */
const IVY_SPREAD = 3;
const WORTH = { blast: 2.5, cross: 3.5, prism: 6 };
const WIN = 1000;
const NEXT_WEIGHT = 0.7;
/** How many of the best swaps get a look at what would follow them. */
const FOLLOWED = 3;

/** What a swap does with the jewels in sight, if no new one matches anything. */
export function visibleResult(config: ModeConfig, before: Field, swap: Swap, mostWaves = Infinity): Field {
  let field = { board: swapped(before.board, swap), ice: before.ice, goals: before.goals };
  let isCarryDue = hasBelts(config);
  for (let waves = 0; waves < mostWaves; waves++) {
    const found = findWave(field.board, field.board, waves ? undefined : swap, luggageAtExits(config, field.board));
    if (!found && !isCarryDue) break;
    if (!found) {
      field = { ...field, board: carriedFrom(config, field.board).map((cell) => field.board[cell]) };
      isCarryDue = false;
      continue;
    }
    const { board, ice, goals, wave } = strike(field, found);
    field = { board: collapse(board, wave, () => BLANK), ice, goals };
  }
  return field;
}

/** Rows to the bottom, and steps aside to a column with no hole on the way. */
function distanceToExit(board: Board, cell: Cell, height: number): number {
  let aside = SIDE;
  for (let x = 0; x < SIDE; x++) {
    let y = rowOf(cell);
    while (y < height && board[y * SIDE + x] !== HOLE) y++;
    if (y === height) aside = Math.min(aside, Math.abs(x - columnOf(cell)));
  }
  return height - rowOf(cell) + SIDESTEP * aside;
}

/** An estimate of what is left to do. */
export function workLeft(config: ModeConfig, { board, ice, goals }: Field): number {
  let work = 0;
  for (const { target, count } of goals) work += count * (WORK[target] ?? 1);
  for (const cell of CELLS) {
    work += ice[cell] * ICE_LAYER;
    if (isCrate(board[cell])) work += CRATE_LAYER * (board[cell] === STRONG_CRATE ? 2 : 1);
    if (board[cell] === LUGGAGE) work += LUGGAGE_STEP * distanceToExit(board, cell, sizeOf(config).height);
  }
  return work;
}

const ivyIn = ({ board }: Field): number => board.filter((piece) => piece === IVY).length;

/** `field` is what a swap makes of `before`. */
function valueOf(config: ModeConfig, before: Field, field: Field, left: number): number {
  if (isMet(field)) return WIN;
  const spreads = field.board.includes(IVY) && ivyIn(field) === ivyIn(before);
  let worth = 0;
  for (const jewel of field.board) if (isSpecial(jewel)) worth += WORTH[specialOf(jewel)];
  const isWanted = field.goals.some(({ target, count }) => target === 'specials' && count > 0);
  return worth * Math.min(1, left / 3) * (isWanted ? 1.5 : 1) - workLeft(config, field) - (spreads ? IVY_SPREAD : 0);
}

/** A value, raised by part of what the best swap to follow would add. */
function withNextSwap(config: ModeConfig, field: Field, value: number, left: number): number {
  if (left <= 0) return value;
  const next = findSwaps(field.board).map((swap) =>
    valueOf(config, field, visibleResult(config, field, swap), left - 1),
  );
  return value + NEXT_WEIGHT * Math.max(0, Math.max(...next) - value);
}

/** A swap's worth in a stop, by what is in sight and one swap beyond. */
export function stopValue(state: State, swap: Swap): number {
  const field = visibleResult(state.config, state, swap);
  const left = swapsLeft(state) - 1;
  return withNextSwap(state.config, field, valueOf(state.config, state, field, left), left);
}

export interface RatedSwap {
  readonly swap: Swap;
  readonly value: number;
}

/** A stop's swaps, best first, by what is in sight and one swap beyond. It never reads the refills. */
export function rateSwaps(state: State): RatedSwap[] {
  const { config } = state;
  const left = swapsLeft(state) - 1;
  const rated = state.possible.map((swap) => {
    const field = visibleResult(config, state, swap);
    // Of two equal swaps, the lower stirs more of the board.
    return { swap, field, value: valueOf(config, state, field, left) + rowOf(swap.to) / 50 };
  });
  rated.sort((a, b) => b.value - a.value);
  for (const each of rated.slice(0, FOLLOWED)) each.value = withNextSwap(config, each.field, each.value, left);
  return rated.sort((a, b) => b.value - a.value);
}

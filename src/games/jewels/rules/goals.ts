import {
  areNeighbours,
  type Board,
  type Cell,
  CELLS,
  CRATE,
  isFixed,
  isSpecial,
  IVY,
  kindOf,
  LUGGAGE,
  rowOf,
  STRONG_CRATE,
} from './board';
import type { ModeConfig } from './modes';
import type { Wave } from './wave';

/** The kinds that every stop has, in their order. */
const KIND_TARGETS = ['ruby', 'topaz', 'emerald', 'sapphire'] as const;

export const TARGETS = [...KIND_TARGETS, 'specials', 'ice', 'crates', 'luggage', 'ivy'] as const;

export type Target = (typeof TARGETS)[number];

export interface Goal {
  readonly target: Target;
  readonly count: number;
}

/** What a wave changes, apart from the score. */
export interface Field {
  /** A falling jewel is already in the cell where it will land. */
  readonly board: Board;
  /** Layers by cell. Outside a stop, this and the goals are empty. */
  readonly ice: readonly number[];
  /** What is left to do. */
  readonly goals: readonly Goal[];
}

export const isMet = ({ goals }: Field): boolean => goals.length > 0 && goals.every(({ count }) => count === 0);

/** Luggage leaves from the bottom row. */
export const isExit = (config: ModeConfig, cell: Cell): boolean =>
  config.mode === 'stop' && rowOf(cell) === config.size.height - 1;

export const luggageAtExits = (config: ModeConfig, board: Board): Cell[] =>
  board.includes(LUGGAGE) ? CELLS.filter((cell) => board[cell] === LUGGAGE && isExit(config, cell)) : [];

/** What a wave does to ice, crates, ivy and goals, before anything falls. Whatever breaks joins the wave. */
export function strike(field: Field, wave: Wave): Field & { readonly wave: Wave } {
  if (field.goals.length === 0) return { board: field.board, ice: field.ice, goals: field.goals, wave };
  const board = field.board.slice();
  const ice = field.ice.slice();
  const emptied = wave.emptied.slice();
  const taken = emptied.concat(wave.specials.map(({ cell }) => cell));
  const gains: Target[] = [];
  for (const cell of taken) {
    gains.push(board[cell] === LUGGAGE ? 'luggage' : KIND_TARGETS[kindOf(board[cell])]);
    if (isSpecial(board[cell])) gains.push('specials');
    if (ice[cell] > 0 && --ice[cell] === 0) gains.push('ice');
  }
  const isHit = (obstacle: Cell): boolean =>
    taken.some((cell) => areNeighbours(cell, obstacle)) ||
    wave.bursts.some(({ reaches }) => reaches.includes(obstacle));
  for (const cell of CELLS) {
    if (!isFixed(board[cell]) || !isHit(cell)) continue;
    if (board[cell] === STRONG_CRATE) {
      board[cell] = CRATE;
      continue;
    }
    emptied.push(cell);
    gains.push(board[cell] === IVY ? 'ivy' : 'crates');
  }
  const goals = field.goals.map(({ target, count }) => ({
    target,
    count: Math.max(0, count - gains.filter((gain) => gain === target).length),
  }));
  return { board, ice, goals, wave: { ...wave, emptied } };
}

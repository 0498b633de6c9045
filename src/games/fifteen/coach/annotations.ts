import { cellAt } from '../../../core/cell';
import type { Annotation } from '../../../core/contract/coach';
import { type Board, cellOf, GAP, type Run } from '../rules/board';

/** From the tile that is pushed to the gap. */
export const cellsOfRun = (board: Board, { tiles }: Run): Annotation['cells'] =>
  [tiles[tiles.length - 1], GAP].map((tile) => cellOf(board, tile));

export const arrows = (board: Board, yours: Run, better: Annotation['cells']): Annotation[] => [
  { role: 'yours', shape: 'arrow', cells: cellsOfRun(board, yours) },
  { role: 'better', shape: 'arrow', cells: better },
];

/** Rings would cross the numbers in the tiles' corners. */
export const boxed = (board: Board, tiles: readonly number[]): Annotation[] =>
  tiles.length > 0 ? [{ role: 'concerned', shape: 'outline', cells: tiles.map((tile) => cellOf(board, tile)) }] : [];

/** Goes round the homes of these tiles. */
export const boxedHomes = (board: Board, tiles: readonly number[]): Annotation[] => [
  { role: 'concerned', shape: 'outline', cells: tiles.map((tile) => cellAt(board, tile - 1)) },
];

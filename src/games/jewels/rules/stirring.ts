// The two obstacles that change the board by themselves, once a swap's cascade is over.
import { areNeighbours, BLANK, type Board, type Cell, CELLS, isJewel, isLoose, IVY, rowOf } from './board';
import { beltsOf, type ModeConfig } from './modes';

export const hasBelts = (config: ModeConfig): boolean => beltsOf(config).some(Boolean);

/** For each cell, where its piece comes from when the conveyors run. What leaves one end comes round to the other. */
export function carriedFrom(config: ModeConfig, board: Board): Cell[] {
  const sources = [...CELLS];
  beltsOf(config).forEach((way, row) => {
    const riders = CELLS.filter((cell) => rowOf(cell) === row && isLoose(board[cell]));
    riders.forEach((cell, place) => (sources[cell] = riders[(place - way + riders.length) % riders.length]));
  });
  return sources;
}

/** The cells that ivy can grow over: plain jewels beside it, but none on a conveyor. */
export function ivyReach(config: ModeConfig, board: Board): Cell[] {
  const ivy = CELLS.filter((cell) => board[cell] === IVY);
  const isOpen = (cell: Cell): boolean => isJewel(board[cell]) && board[cell] < BLANK && !beltsOf(config)[rowOf(cell)];
  return CELLS.filter((cell) => isOpen(cell) && ivy.some((other) => areNeighbours(cell, other)));
}

import { cellAt, contains, indexOf, type Size } from '../../../core/cell';
import { type Board, GAP, solvedBoard, TRAVEL, DIRECTIONS } from '../rules/board';

/** The largest board that is searched whole, with pattern tables. */
const CORE_CELLS = 16;

/** At `gap * 4 + way`, the cell from which a tile slides that way, or −1. */
export function sourcesOf(size: Size): Int8Array {
  return Int8Array.from({ length: size.width * size.height * 4 }, (_, slot) => {
    const [gap, travel] = [cellAt(size, slot >> 2), TRAVEL[DIRECTIONS[slot & 3]]];
    const source = { x: gap.x - travel.x, y: gap.y - travel.y };
    return contains(size, source) ? indexOf(size, source) : -1;
  });
}

const isEdgeARow = ({ width, height }: Size): boolean => height >= width;

/** The tiles to bring home first: the top row or the left column, whichever leaves the squarer board. */
export const edgeOf = (size: Size): number[] =>
  isEdgeARow(size)
    ? Array.from({ length: size.width }, (_, x) => x + 1)
    : Array.from({ length: size.height }, (_, y) => y * size.width + 1);

/** What is left once the edge is home, renumbered as a puzzle of its own. */
export function withoutEdge(board: Board): Board {
  const edge = edgeOf(board);
  const cells = board.tiles.map((_, cell) => cell).filter((cell) => !edge.includes(cell + 1));
  const tiles = cells.map((cell) => (board.tiles[cell] === GAP ? GAP : cells.indexOf(board.tiles[cell] - 1) + 1));
  const { width, height } = board;
  return isEdgeARow(board) ? { width, height: height - 1, tiles } : { width: width - 1, height, tiles };
}

export const isCore = ({ width, height }: Size): boolean => width * height <= CORE_CELLS;

/** The board that is left when enough edges have gone. */
export const coreOf = (size: Size): Size => (isCore(size) ? size : coreOf(withoutEdge(solvedBoard(size))));

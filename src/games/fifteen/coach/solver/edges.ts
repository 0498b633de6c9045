import { cellAt, contains, indexOf, type Size } from '../../../../core/cell';
import type { Search } from '../../../../core/contract/coach';
import { type Board, DIRECTIONS, type Direction, GAP, slide, solvedBoard, TRAVEL } from '../../rules/board';

/** The largest board that is searched whole, with pattern tables. */
const CORE_CELLS = 16;
const UNSEEN = -1;

/** At `gap * 4 + direction`, the cell from which a tile slides, or −1. */
export function sourcesOf(size: Size): Int8Array {
  return Int8Array.from({ length: size.width * size.height * 4 }, (_, slot) => {
    const gap = cellAt(size, slot >> 2);
    const travel = TRAVEL[DIRECTIONS[slot & 3]];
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

/** What is left once the edge is home, renumbered as a board of its own. */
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

/** The fewest moves that bring a few tiles home, by a breadth-first search over just their cells and the gap's. */
function placeTiles(board: Board, wanted: readonly number[], settled: readonly number[]): Direction[] {
  const count = board.tiles.length;
  const sources = sourcesOf(board);
  const pack = (cells: readonly number[]): number => cells.reduceRight((code, cell) => code * count + cell, 0);
  const start = pack([GAP, ...wanted].map((tile) => board.tiles.indexOf(tile)));
  const goal = pack(wanted.map((tile) => tile - 1));
  const isFixed = board.tiles.map((_, cell) => settled.includes(cell + 1));
  const cameBy = new Int32Array(count ** (wanted.length + 1)).fill(UNSEEN);
  cameBy[start] = start * 4;
  const trace = (code: number): Direction[] =>
    code === start ? [] : [...trace(cameBy[code] >> 2), DIRECTIONS[cameBy[code] & 3]];
  const queue = [start];
  for (const code of queue) {
    if (Math.floor(code / count) === goal) return trace(code);
    const gap = code % count;
    for (let direction = 0; direction < 4; direction++) {
      const source = sources[gap * 4 + direction];
      if (source < 0 || isFixed[source]) continue;
      let next = code + source - gap;
      for (let place = count; place < cameBy.length; place *= count) {
        if (Math.floor(code / place) % count === source) next += (gap - source) * place;
      }
      if (cameBy[next] !== UNSEEN) continue;
      cameBy[next] = code * 4 + direction;
      queue.push(next);
    }
  }
  throw new Error('Unsolvable board');
}

/** Brings the edge home as a person would: tile by tile, and the last two together. */
export function placeEdge(board: Board): Direction[] {
  const edge = edgeOf(board);
  const path: Direction[] = [];
  for (let done = 0; done <= edge.length - 2; done++) {
    const wanted = edge.slice(done, done === edge.length - 2 ? undefined : done + 1);
    path.push(...placeTiles(slide(board, path), wanted, edge.slice(0, done)));
  }
  return path;
}

/** A long solution that needs no table and never fails: edge after edge, down to the last three tiles. */
export function* solveByEdges(board: Board): Search<Direction[]> {
  if (board.tiles.length === 4) return placeTiles(board, [1, 2, 3], []);
  const path = placeEdge(board);
  yield 0;
  return [...path, ...(yield* solveByEdges(withoutEdge(slide(board, path))))];
}

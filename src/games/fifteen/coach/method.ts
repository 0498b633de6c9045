import type { Search } from '../../../core/contract/coach';
import { type Board, GAP, slide, DIRECTIONS, type Direction } from '../rules/board';
import { edgeOf, sourcesOf, withoutEdge } from './layout';

const UNSEEN = -1;

/** The fewest moves that bring a few tiles home, by a breadth-first search over just their cells and the gap's. */
function placeTiles(board: Board, wanted: readonly number[], settled: readonly number[]): Direction[] {
  const [count, sources] = [board.tiles.length, sourcesOf(board)];
  const pack = (cells: readonly number[]): number => cells.reduceRight((code, cell) => code * count + cell, 0);
  const start = pack([GAP, ...wanted].map((tile) => board.tiles.indexOf(tile)));
  const goal = pack(wanted.map((tile) => tile - 1));
  const isFixed = board.tiles.map((_, cell) => settled.includes(cell + 1));
  const cameBy = new Int32Array(count ** (wanted.length + 1)).fill(UNSEEN);
  cameBy[start] = start * 4;
  const queue = [start];
  for (const code of queue) {
    if (Math.floor(code / count) === goal) return trace(cameBy, start, code);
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
  throw new Error('That position cannot be solved.');
}

function trace(cameBy: Int32Array, start: number, end: number): Direction[] {
  const path: Direction[] = [];
  for (let code = end; code !== start; code = cameBy[code] >> 2) path.push(DIRECTIONS[cameBy[code] & 3]);
  return path.reverse();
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

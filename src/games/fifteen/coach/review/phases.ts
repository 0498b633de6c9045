import { type Board, goalOf, isHome } from '../../rules/board';
import type { Aim, Part } from '../answers';

/** What is left of a whole board is one phase once it has no more cells than this. */
const LAST_CELLS = 6;

interface Edge {
  readonly part: Part;
  readonly tiles: readonly number[];
}

/** The turns, from `from` up to `to`, in which a player brought an edge home. */
export interface Phase extends Edge {
  readonly from: number;
  readonly to: number;
  readonly isFinished: boolean;
  /** The edges that were finished before it. */
  readonly kept: readonly Edge[];
  /** Undefined when the phase ends the game. */
  readonly aim?: Aim;
}

export const areHome = (board: Board, tiles: readonly number[]): boolean => tiles.every((tile) => isHome(board, tile));

/** The top row and left column of what is left. The last two rows can only be done by columns, and the reverse. */
function edgesAfter(board: Board, kept: readonly Edge[]): Edge[] {
  const x = kept.filter(({ part }) => part === 'column').length;
  const y = kept.length - x;
  const width = board.width - x;
  const height = board.height - y;
  const corner = y * board.width + x + 1;
  if (!board.goal && width * height <= LAST_CELLS) return [];
  const line = (length: number, step: number): number[] => Array.from({ length }, (_, n) => corner + n * step);
  const edges: Edge[] = [];
  if (height > 2) edges.push({ part: y === 0 ? 'topRow' : 'row', tiles: line(width, 1) });
  if (width > 2) edges.push({ part: 'column', tiles: line(height, board.width) });
  return edges.filter(({ tiles }) => tiles.every((tile) => goalOf(board).includes(tile)));
}

/** Splits the turns from `from` up to `end` by whichever edge the player finished next. */
export function phasesOf(states: readonly Board[], from: number, end: number, kept: readonly Edge[] = []): Phase[] {
  const board = states[from];
  const done = kept.flatMap(({ tiles }) => tiles);
  const left = goalOf(board).filter((tile) => !done.includes(tile));
  const edges = edgesAfter(board, kept);
  if (edges.length === 0) edges.push({ part: 'rest', tiles: left });
  const finishedAt = (turn: number): Edge | undefined =>
    edges.find(({ tiles }) => areHome(states[turn], done) && areHome(states[turn], tiles));
  let to = from;
  while (to < end && !finishedAt(to)) to++;
  const finished = finishedAt(to);
  const edge = finished ?? edges[0];
  const goal = [...done, ...edge.tiles].sort((a, b) => a - b);
  const aim = edge.tiles.length < left.length ? { part: edge.part, goal } : undefined;
  const phase = { ...edge, from, to, isFinished: finished !== undefined, kept, aim };
  return finished && aim ? [phase, ...phasesOf(states, to, end, [...kept, edge])] : [phase];
}

import { hashText, Random } from '../../../core/random';
import { ok, type Result } from '../../../core/result';
import { err } from '../errors';
import { type Move, type Rules, type Setup, waitsForPlayer } from '../../../core/contract/rules';
import {
  type Board,
  GAP,
  isSolvable,
  isSolved,
  type Run,
  runOf,
  slide,
  type Direction,
  randomWalk,
  parsePath,
} from './board';
import { formatPosition, parsePosition } from './notation';

export const SHUFFLE_LENGTH = 25;
const SHUFFLE_SEEDS = 36 * 36 * 36;

/** Where a board came from, since only like is ranked with like. */
const ORIGINS = ['dealt', 'daily', 'own'] as const;
type Origin = (typeof ORIGINS)[number];

export interface State extends Board {
  readonly origin: Origin;
  /** The same all through a deal and on every device: it picks the picture. */
  readonly stamp: number;
  readonly moves: number;
}

export type FifteenEvent =
  ({ readonly kind: 'run' } & Run) | { readonly kind: 'shuffle'; readonly path: readonly Direction[] };

export const formatSetup = (origin: Origin, board: Board): Setup => `${origin} ${formatPosition(board)}`;

export const formatRun = ({ direction, tiles }: Run): Move => direction.repeat(tiles.length);

export const pathOf = (event: FifteenEvent): readonly Direction[] =>
  event.kind === 'run' ? event.tiles.map(() => event.direction) : event.path;

/** A move is a run, such as `LLL`, or `S` and the seed of a shuffle in base 36. */
export function readMove(board: Board, move: Move): FifteenEvent | undefined {
  if (/^S[\da-z]{1,3}$/.test(move)) {
    return { kind: 'shuffle', path: randomWalk(board, SHUFFLE_LENGTH, new Random(Number.parseInt(move.slice(1), 36))) };
  }
  const run = /^([UDLR])\1{0,4}$/.test(move) ? runOf(board, parsePath(move)[0], move.length) : undefined;
  return run && { kind: 'run', ...run };
}

/** A shuffle that does not happen to solve the board, as on the smallest it easily could. */
export function shuffleMove(board: Board, random: Random): Move {
  const seed = random.below(SHUFFLE_SEEDS);
  const solves = isSolved(slide(board, randomWalk(board, SHUFFLE_LENGTH, new Random(seed))));
  return solves ? shuffleMove(board, random) : `S${seed.toString(36)}`;
}

/** A position with something to solve, or why it has not. */
export function readPuzzle(text: string): Result<Board> {
  const board = parsePosition(text);
  if (!board.ok) return board;
  if (isSolved(board.value)) return err('That position is already solved.');
  if (isSolvable(board.value)) return board;
  const [a, b] = board.value.tiles.filter((tile) => tile !== GAP).slice(-2);
  return err(
    `That position cannot be solved: sliding reaches only half of all arrangements, and this one would always end with two tiles swapped. Swap any two, such as ${a} and ${b}, and it can be done.`,
  );
}

export const rules: Rules<State, FifteenEvent> = {
  ...waitsForPlayer,
  edition: 1,
  start(setup) {
    const origin = ORIGINS.find((name) => setup.startsWith(`${name} `));
    if (!origin) return err('That is not a deal of Fifteen.');
    const board = readPuzzle(setup.slice(origin.length));
    return board.ok ? ok({ ...board.value, origin, stamp: hashText(setup), moves: 0 }) : board;
  },
  play(state, move) {
    const event = readMove(state, move);
    if (!event) return undefined;
    const path = pathOf(event);
    return {
      state: { ...state, ...slide(state, path), moves: state.moves + path.length },
      events: [event],
      endsTurn: true,
    };
  },
  status: (state) => ({ outcome: isSolved(state) ? 'won' : 'playing', score: BigInt(state.moves), moves: state.moves }),
};

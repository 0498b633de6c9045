import { type Move, type Rules, type Setup, type Time, waitsForPlayer } from '../../../core/contract/rules';
import { hashText, Random } from '../../../core/random';
import { ok, type Result } from '../../../core/result';
import type { Board, Direction, Path, Run } from './board';
import { GAP, goalOf, isSolvable, isSolved, randomWalk, runOf, slide } from './board';
import { boardOf, err, formatPosition } from './notation';

export const SHUFFLE_LENGTH = 25;
const SHUFFLE_SEEDS = 36 * 36 * 36;
const HUNDREDTH = 10;
const GOAL_MARK = ' goal=';

/** Where a board came from, since each origin is ranked apart. */
const ORIGINS = ['dealt', 'daily', 'own', 'stop', 'speed'] as const;
type Origin = (typeof ORIGINS)[number];

export interface State extends Board {
  readonly origin: Origin;
  /** The same all through a deal and on every device: it picks the picture. */
  readonly stamp: number;
  readonly moves: number;
  /** In Speed, once solved: how long it took, cut to the hundredth of a second. */
  readonly time?: Time;
}

export const isSpeed = ({ origin }: Board & { readonly origin?: Origin }): boolean => origin === 'speed';

export type FifteenEvent = (Run & { readonly kind: 'run' }) | { readonly kind: 'shuffle'; readonly path: Path };

export const formatSetup = (origin: Origin, board: Board): Setup =>
  `${origin} ${formatPosition(board)}${board.goal ? GOAL_MARK + board.goal.join() : ''}`;

export const formatRun = ({ direction, tiles }: Run): Move => direction.repeat(tiles.length);

export const pathOf = (event: FifteenEvent): Path =>
  event.kind === 'run' ? event.tiles.map(() => event.direction) : event.path;

const shufflePath = (board: Board, seed: number): Path => randomWalk(board, SHUFFLE_LENGTH, new Random(seed));

/** A move is a run, such as `LLL`, or `S` and the seed of a shuffle in base 36. */
export function readMove(board: Board, move: Move): FifteenEvent | undefined {
  if (/^S[\da-z]{1,3}$/.test(move))
    return { kind: 'shuffle', path: shufflePath(board, Number.parseInt(move.slice(1), 36)) };
  const run = /^([UDLR])\1{0,4}$/.test(move) ? runOf(board, move[0] as Direction, move.length) : undefined;
  return run && { kind: 'run', ...run };
}

/** A shuffle that does not happen to solve the board, as on the smallest it easily could. */
export function shuffleMove(board: Board, random: Random): Move {
  const seed = random.below(SHUFFLE_SEEDS);
  return isSolved(slide(board, shufflePath(board, seed))) ? shuffleMove(board, random) : `S${seed.toString(36)}`;
}

/** Refuses a position that is solved, or cannot be. */
export function checkPlayable(board: Result<Board>): Result<Board> {
  if (!board.ok) return board;
  if (isSolved(board.value)) return err('solved');
  if (isSolvable(board.value)) return board;
  const [a, b] = board.value.tiles.filter((tile) => tile !== GAP).slice(-2);
  return err('unsolvable', { a, b });
}

/** The board with a goal such as `1,2,3`: some of its tiles, in rising order. */
function withGoal(board: Result<Board>, text: string | undefined): Result<Board> {
  if (!board.ok || text === undefined) return board;
  const words = text.split(',');
  const goal = goalOf(board.value).filter((tile) => words.includes(`${tile}`));
  return text && goal.join() === text ? ok({ ...board.value, goal }) : err('notADeal');
}

export const rules: Rules<State, FifteenEvent> = {
  ...waitsForPlayer,
  edition: 1,
  start(setup) {
    const origin = ORIGINS.find((name) => setup.startsWith(`${name} `));
    const [position, ...goals] = setup.slice(setup.indexOf(' ') + 1).split(GOAL_MARK);
    const rows = position.split('/').map((row) => row.split(' '));
    if (!origin || goals.length > (origin === 'stop' ? 1 : 0)) return err('notADeal');
    if (rows.some((row) => row.length !== rows[0].length)) return err('notADeal');
    const board = checkPlayable(withGoal(boardOf(rows), goals.at(0)));
    return board.ok ? ok({ ...board.value, origin, stamp: hashText(setup), moves: 0 }) : board;
  },
  play(state, move, at) {
    const event = readMove(state, move);
    if (!event || (event.kind === 'shuffle' && state.origin === 'stop')) return undefined;
    const path = pathOf(event);
    const next = { ...state, ...slide(state, path), moves: state.moves + path.length };
    const isTimed = isSpeed(next) && isSolved(next);
    return { state: isTimed ? { ...next, time: at - (at % HUNDREDTH) } : next, events: [event], endsTurn: true };
  },
  movesIn: (move) => (move.startsWith('S') ? SHUFFLE_LENGTH : 1),
  status: (state) => ({
    outcome: isSolved(state) ? 'won' : 'playing',
    score: BigInt(isSpeed(state) ? (state.time ?? 0) : state.moves),
    moves: state.moves,
  }),
};

import { type Outcome, type Rules, waitsForPlayer } from '../../../core/contract/rules';
import { ok, unwrap } from '../../../core/result';
import { afterJump, type Board, type Jump, jumpsFrom, legalJumps, PEG, pegsOf } from './board';
import { boardOf, problemOf } from './book';
import { formatJump, formatPosition, parsePosition } from './notation';
import { GRADES, STARTS } from './starts';

/** The variant of every stop on the journey, and the first word of its setup. */
export const STOP = 'stop';
/** The mode of the problems, and the first word of their setups. */
export const BOOK = 'book';
/** In a stop, a last peg outside the goal hole counts as this many more moves. */
export const MISSED_GOAL = 2;

interface Counts {
  readonly jumps: number;
  /** A chain of jumps by one peg is one move. */
  readonly moves: number;
  /** Where the last jump landed. A jump from there adds no move. */
  readonly mover?: number;
  /** The jumps in the latest move, and in the longest. */
  readonly chain: number;
  readonly longestChain: number;
}

export interface State extends Board, Counts {
  /** A start's or a problem's id, a puzzle's grade, `STOP` or `custom`. */
  readonly variant: string;
  readonly pegs: number;
  readonly outcome: Outcome;
}

/** A problem is won only in its goal hole. */
export const isProblem = ({ variant }: Pick<State, 'variant'>): boolean => problemOf(variant) !== undefined;

export const isScoredByMoves = (state: Pick<State, 'variant'>): boolean => state.variant === STOP || isProblem(state);

/** The same position, where a last peg anywhere wins. */
export const asFreePlay = (state: State): State => (isProblem(state) ? { ...state, variant: 'custom' } : state);

function withOutcome(board: Board, variant: string, counts: Counts): State {
  const pegs = pegsOf(board);
  const canJump = pegs.some((from) => jumpsFrom(board, from).length > 0);
  const isWon = pegs.length === 1 && (pegs[0] === board.finish || !isProblem({ variant }));
  const unwon = canJump ? 'playing' : 'over';
  return { ...board, ...counts, variant, pegs: pegs.length, outcome: isWon ? 'won' : unwon };
}

/** In free play the goal hole changes no result, so a start is the same one without it. */
export function startState(board: Board, prefix?: string): State {
  const cells = formatPosition({ ...board, finish: undefined });
  const variant = prefix ?? STARTS.find(({ position }) => position.split(' ')[0] === cells)?.id ?? 'custom';
  return withOutcome(board, variant, { jumps: 0, moves: 0, chain: 0, longestChain: 0 });
}

export function stateAfter(state: State, jump: Jump): State {
  const chain = jump.from === state.mover ? state.chain + 1 : 1;
  return withOutcome(afterJump(state, jump), state.variant, {
    jumps: state.jumps + 1,
    moves: state.moves + Number(chain === 1),
    mover: jump.to,
    chain,
    longestChain: Math.max(state.longestChain, chain),
  });
}

export const isPerfect = ({ pegs, cells, finish }: State): boolean => pegs === 1 && finish === cells.indexOf(PEG);

export const missedGoal = (state: State): boolean =>
  state.pegs === 1 && state.finish !== undefined && !isPerfect(state);

export const stopScore = (state: State): number =>
  state.moves + (state.outcome === 'won' && missedGoal(state) ? MISSED_GOAL : 0);

export const ENGLISH_START = unwrap(parsePosition(STARTS[0].position));

/**
 * A setup is a position, which may follow a puzzle's grade or `STOP`, and a space; or `BOOK`, a space and a problem's id.
 * Each event is the jump just made.
 */
export const rules: Rules<State, Jump> = {
  edition: 1,
  ...waitsForPlayer,

  start(setup) {
    const problem = setup.startsWith(`${BOOK} `) && problemOf(setup.slice(BOOK.length + 1));
    if (problem) return ok(startState(boardOf(problem), problem.id));
    const prefix = [...GRADES, STOP].find((name) => setup.startsWith(`${name} `));
    const board = parsePosition(prefix ? setup.slice(prefix.length + 1) : setup);
    return board.ok ? ok(startState(board.value, prefix)) : board;
  },

  play(state, move) {
    const jump = legalJumps(state).find((legal) => formatJump(state, legal) === move);
    return jump && { state: stateAfter(state, jump), events: [jump], endsTurn: true };
  },

  status: (state) => ({
    outcome: state.outcome,
    score: BigInt(isScoredByMoves(state) ? stopScore(state) : state.pegs),
    moves: state.jumps,
  }),
};

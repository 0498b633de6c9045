import { finish } from '../../../src/core/contract/coach';
import type { Stop } from '../../../src/core/contract/journey';
import type { Move } from '../../../src/core/contract/rules';
import { hashText } from '../../../src/core/random';
import { fewestMoves, type ShortWin } from '../../../src/games/pegs/coach/solver/chains';
import { rules, startState, type State, STOP, stopScore } from '../../../src/games/pegs/rules';
import type { Board } from '../../../src/games/pegs/rules/board';
import { formatJump, formatPosition } from '../../../src/games/pegs/rules/notation';
import { layoutOf } from './positions';

/** Up to this many pegs, the search is wide enough to be a proof. */
const PROVABLE = 21;
const WIDTH = 20_000;

export const setupOf = (board: Board): string => `${STOP} ${formatPosition(board)}`;

export function after(state: State, moves: readonly Move[]): State {
  return moves.reduce((before, move) => {
    const step = rules.play(before, move, 0);
    if (!step) throw new Error(`${move} is not a jump in ${formatPosition(before)}.`);
    return step.state;
  }, state);
}

export const shortestFrom = (state: State): ShortWin =>
  finish(fewestMoves(layoutOf(state), state, Infinity, state.pegs > PROVABLE ? WIDTH : Infinity));

export const shortestEnd = (board: Board): number | undefined => shortestFrom(startState(board, STOP)).path?.at(-1)?.to;

export interface Draft {
  readonly board: Board;
  /** How the line must begin, for a lesson. */
  readonly opening?: readonly Move[];
  /** A win that must earn two stars at least. */
  readonly taught?: readonly Move[];
  /** Any win earns three stars. */
  readonly isLenient?: boolean;
}

export function stopOf({ board, opening = [], taught = [], isLenient }: Draft): Stop {
  const setup = setupOf(board);
  const start = startState(board, STOP);
  const fewest = shortestFrom(start);
  const opened = after(start, opening);
  const { path } = opening.length > 0 ? shortestFrom(opened) : fewest;
  if (!path && opened.pegs > 1) throw new Error(`No win was found for ${setup}.`);
  const line = [...opening, ...(path ?? []).map((jump) => formatJump(board, jump))];
  const score = stopScore(after(start, line));
  // On boards too large for a proof, the best line found is too much to ask of a person.
  const asked = fewest.isProven ? score : score + 1;
  const three = isLenient ? start.pegs - 1 : asked;
  const two = isLenient ? three : Math.max(three + Math.ceil(start.pegs / 8), stopScore(after(start, taught)));
  const stop = { id: hashText(setup).toString(36), setup, marks: [two, three], line };
  return fewest.isProven && three === fewest.score ? { ...stop, isOptimal: true } : stop;
}

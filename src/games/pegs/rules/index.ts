import { type Outcome, type Rules, waitsForPlayer } from '../../../core/contract/rules';
import { ok, unwrap } from '../../../core/result';
import { afterJump, type Board, type Jump, jumpsFrom, legalJumps, PEG, pegsOf } from './board';
import { formatJump, formatPosition, parsePosition } from './notation';
import { GRADES, STARTS } from './starts';

export interface State extends Board {
  /** A start's id, a puzzle's grade, or `custom`. */
  readonly variant: string;
  readonly pegs: number;
  readonly jumps: number;
  readonly outcome: Outcome;
}

function withOutcome(board: Board, variant: string, jumps: number): State {
  const pegs = pegsOf(board);
  const canJump = pegs.some((from) => jumpsFrom(board, from).length > 0);
  return {
    ...board,
    variant,
    jumps,
    pegs: pegs.length,
    outcome: pegs.length === 1 ? 'won' : canJump ? 'playing' : 'over',
  };
}

/** The goal hole changes no result, so a start is the same one without it. */
export function startState(board: Board, grade?: string): State {
  const cells = formatPosition({ ...board, finish: undefined });
  return withOutcome(
    board,
    grade ?? STARTS.find(({ position }) => position.split(' ')[0] === cells)?.id ?? 'custom',
    0,
  );
}

export const isPerfect = ({ pegs, cells, finish }: State): boolean => pegs === 1 && finish === cells.indexOf(PEG);

export const ENGLISH_START = unwrap(parsePosition(STARTS[0].position));

/** A setup is a position, after a grade and a space if it is a dealt puzzle. Each event is the jump just made. */
export const rules: Rules<State, Jump> = {
  edition: 1,
  ...waitsForPlayer,

  start(setup) {
    const grade = GRADES.find((name) => setup.startsWith(`${name} `));
    const board = parsePosition(grade ? setup.slice(grade.length + 1) : setup);
    return board.ok ? ok(startState(board.value, grade)) : board;
  },

  play(state, move) {
    const jump = legalJumps(state).find((legal) => formatJump(state, legal) === move);
    return (
      jump && {
        state: withOutcome(afterJump(state, jump), state.variant, state.jumps + 1),
        events: [jump],
        endsTurn: true,
      }
    );
  },

  status: ({ outcome, pegs, jumps }) => ({ outcome, score: BigInt(pegs), moves: jumps }),
};

import { type Outcome, type Rules, waitsForPlayer } from '../../../core/contract/rules';
import { ok } from '../../../core/result';
import { afterJump, type Board, type Jump, jumpsFrom, legalJumps, pegsOf } from './board';
import { formatJump, formatPosition, parsePosition } from './notation';
import { GRADES, STARTS } from './starts';

export interface State extends Board {
  /** A start's id, a puzzle's grade, or `custom`. */
  readonly variant: string;
  readonly pegs: number;
  readonly jumps: number;
  readonly outcome: Outcome;
}

function outcomeOf(board: Board, pegs: number): Outcome {
  if (pegs === 1) return 'won';
  return pegsOf(board).some((from) => jumpsFrom(board, from).length > 0) ? 'playing' : 'over';
}

/** The goal hole changes no result, so a start is the same one without it. */
function startIdOf(board: Board): string {
  const cells = formatPosition({ ...board, finish: undefined });
  return STARTS.find(({ position }) => position.split(' ')[0] === cells)?.id ?? 'custom';
}

/** A setup is a position, after a grade and a space if it is a dealt puzzle. Each event is the jump just made. */
export const rules: Rules<State, Jump> = {
  edition: 1,
  ...waitsForPlayer,

  start(setup) {
    const grade = GRADES.find((name) => setup.startsWith(`${name} `));
    const board = parsePosition(setup.slice(grade?.length));
    if (!board.ok) return board;
    const pegs = pegsOf(board.value).length;
    const variant = grade ?? startIdOf(board.value);
    return ok({ ...board.value, variant, pegs, jumps: 0, outcome: outcomeOf(board.value, pegs) });
  },

  play(state, move) {
    const jump = legalJumps(state).find((legal) => formatJump(state, legal) === move);
    if (!jump) return undefined;
    const [board, pegs] = [afterJump(state, jump), state.pegs - 1];
    return {
      state: { ...board, pegs, jumps: state.jumps + 1, outcome: outcomeOf(board, pegs) },
      events: [jump],
      endsTurn: true,
    };
  },

  status: ({ outcome, pegs, jumps }) => ({ outcome, score: BigInt(pegs), moves: jumps }),
};

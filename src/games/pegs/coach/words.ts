import { cellAt } from '../../../core/cell';
import type { Hint } from '../../../core/contract/coach';
import { counted } from '../../../text/format';
import type { State } from '../rules';
import { holeName, type Jump } from '../rules/board';
import { formatJump } from '../rules/notation';
import type { JumpCounts, TurningPoint } from './analysis';
import type { Plan } from './plans';

const jumpName = (state: State, { from, to }: Jump): string => `${holeName(state, from)} to ${holeName(state, to)}`;

function reasonFor({ pegs }: State, { promise, line }: Plan): string {
  const left = counted(pegs - line.length, 'peg');
  const reasons: Record<Plan['promise'], string> = {
    goal: pegs === 2 ? 'the last jump, into the goal hole.' : 'it stays winnable, right to the goal hole.',
    win: pegs === 2 ? 'the last jump.' : 'it stays winnable.',
    fewest: `it cannot be won now, but ${left} is the fewest possible.`,
    lost: `it cannot be won now. The best found leaves ${left}.`,
    unsure: `not sure it can be won. The best found leaves ${left}.`,
  };
  return reasons[promise];
}

export function hintFrom(state: State, plan: Plan): Hint {
  const jump = plan.line.at(0);
  if (!jump) return { moves: [], cells: [], reason: 'No jump is left.' };
  return {
    moves: [formatJump(state, jump)],
    cells: [cellAt(state, jump.from), cellAt(state, jump.to)],
    reason: `${jumpName(state, jump)}: ${reasonFor(state, plan)}`,
  };
}

const shareOf = ({ jumps, winning, unsure }: JumpCounts): string =>
  `${unsure > 0 ? 'at least ' : ''}${winning} of ${counted(jumps, 'jump')}`;

export function liveLine(counts: JumpCounts | 'lost' | 'unsure'): string {
  if (counts === 'lost') return 'It cannot be won from here';
  if (counts === 'unsure') return 'Not sure: no win found from here';
  if (counts.jumps === 0) return 'One peg is left';
  return `Still winnable: ${shareOf(counts)} ${counts.winning === 1 ? 'keeps' : 'keep'} it so`;
}

const neverWinnable = (isProven: boolean): string =>
  isProven ? 'This position could not be won from the start.' : 'The coach found no win, even from the start.';

export function rewindText({ turn, isProven }: TurningPoint, played: number): string {
  if (turn < 0) return neverWinnable(isProven);
  if (turn === played) return 'It is still winnable from here.';
  return `Back ${counted(played - turn, 'jump')}, to the last position ${isProven ? 'that is' : 'known to be'} winnable.`;
}

export function summaryOf({ turn, isProven }: TurningPoint, played: number, { pegs }: State): string {
  if (turn < 0) return neverWinnable(isProven);
  if (turn === played) return pegs === 1 ? 'Every jump kept it winnable. Well played.' : 'It is still winnable.';
  return isProven
    ? `Jump ${turn + 1} of ${played} lost the game. Until then it was winnable.`
    : `It was winnable until jump ${turn + 1} of ${played}. The coach found no win after that.`;
}

export function mistakeText(move: string, counts: JumpCounts, isProven: boolean): string {
  const played = move.replace('-', ' to ');
  return `${isProven ? `${played} lost the game` : `No win was found after ${played}`}; ${shareOf(counts)} kept a win open.`;
}

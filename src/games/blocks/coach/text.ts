import type { CoachText } from '../../../core/contract/coach-text';
import type { Move } from '../../../core/contract/rules';
import { describePlace, placeValues } from '../display';
import * as t from '../locales/coach';
import { HOLD } from '../rules/notation';
import type { State } from '../rules/state';
import type { BlocksAnswers } from '.';
import { type Placement, placementOf, routeOf } from './placement';
import type { Slip, Summary } from './review';
import type { Reason } from './review/reasons';
import { turnBetween } from './review/turn';

function messageFor(
  lines: number,
  gaps: number | undefined,
): typeof t.clears | typeof t.forGoal | typeof t.fillsGap | typeof t.coversGaps {
  if (lines > 0) return t.clears;
  if (gaps === undefined) return t.forGoal;
  return gaps < 0 ? t.fillsGap : t.coversGaps;
}

/** Without `isNamed`, the sentence refers to the place drawn on the board and names no column. */
export function describePlacement({ piece, holds, tuck, lines, gaps, isOutlined }: Placement, isNamed = true): string {
  const message = messageFor(lines, gaps);
  const place = isNamed ? describePlace(piece) : t.markedPlace(piece);
  const where = message({ holds, lines, gaps: gaps ?? 0, tucks: tuck !== undefined, place });
  if (!tuck) return where;
  const [first, ...rest] = tuck.moves;
  const values = { ...placeValues(tuck.from), row: tuck.row, move: first, isOutlined: isOutlined ?? false };
  const how = isNamed ? t.howToTuck(values) : t.howToTuckMarked(values);
  return [where, how, ...rest.map((move) => t.nextMove({ move }))].join(' ');
}

function describe(state: State, moves: readonly Move[], after?: State): string {
  const placed = after && turnBetween(state, after)?.piece;
  const route = placed ? { moves: [], piece: placed, tuckFrom: undefined } : routeOf(state, moves);
  if (!route) return t.fellIntoPlace();
  return describePlacement({ ...placementOf(state, route), holds: moves.includes(HOLD), lines: 0, gaps: undefined });
}

function praise(summary: Summary): string {
  if (summary.inStop) return summary.isWon ? t.wonStop(summary) : t.keptWin(summary);
  if (summary.isRecent) return t.recentPieces(summary);
  if (summary.fours > 0) return t.goodWithFours(summary);
  return summary.good > 0 ? t.goodPieces(summary) : t.placed(summary);
}

function explain(reason: Exclude<Reason, { why: 'cost' }>): string {
  if (reason.why === 'gap') return t.coveredGap(reason);
  if (reason.why === 'tooFew') return t.tooFew(reason);
  if ('yours' in reason) return { tower: t.tower, jagged: t.jagged }[reason.why](reason);
  if ('kind' in reason)
    return { noPlace: t.noPlace, spent: t.spent, hold: t.missedHold, claimed: t.claimed }[reason.why](reason);
  if ('count' in reason)
    return { spin: t.missedSpin, shaft: t.blockedShaft, buries: t.buried, clears: t.missedRows }[reason.why](reason);
  return {
    wins: t.missedWin,
    topsOut: t.toppedOut,
    four: t.missedFour,
    tuck: t.missedTuck,
    pit: t.pit,
    setsUp: t.missedSetUp,
  }[reason.why]();
}

function fault(slip: Slip): string {
  if (slip.why === 'cost') return slip.inStop ? t.stopCost(slip) : t.cost();
  const reason = explain(slip);
  return slip.inStop && slip.why !== 'wins' ? t.withCost({ ...slip, reason }) : reason;
}

/** If the better move uses the held piece, the sentence says so. */
const mistake = (slip: Slip): string =>
  slip.swapsFor && slip.why !== 'hold' ? t.withHold({ reason: fault(slip), kind: slip.swapsFor }) : fault(slip);

export const coachText: CoachText<BlocksAnswers, State> = {
  describe,
  hint(reason) {
    if (reason === 'gameOver') return t.gameOver();
    return reason === 'unwinnable' ? t.unwinnable() : describePlacement(reason, false);
  },
  review: {
    measure: t.measure,
    summary: (summary) => (summary.inStop ? t.stopSummary : t.summary)({ ...summary, praise: praise(summary) }),
    mistake,
  },
  judge: (verdict) => t.verdict({ verdict }),
};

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

/** In a stop the goal is reason enough, and `gaps` is not given. */
function benefitOf({ lines, gaps }: Placement): string[] {
  if (lines > 0) return [t.clears({ lines })];
  if (gaps === undefined) return [];
  return [gaps < 0 ? t.fillsGap() : t.coversGaps({ gaps })];
}

/** Without `isNamed`, the sentence refers to the place drawn on the board and names no column. */
export function describePlacement(placement: Placement, isNamed = true): string {
  const { piece, holds, tuck, isOutlined } = placement;
  const place = isNamed ? describePlace(piece) : t.markedPlace(piece);
  const where = [t.forGoal({ holds, tucks: tuck !== undefined, place }), ...benefitOf(placement)].join(' ');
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

function praise(game: Summary): string {
  if (game.fours > 0) return t.fours(game);
  if (game.inStop && game.isWon) return t.wonStop(game);
  if (game.good === 0) return t.goodTry();
  return game.inStop ? t.keptWin(game) : t.goodRun(game);
}

function summary(game: Summary): string {
  if (game.inStop) return t.stopSummary(game);
  if (game.isRecent) return t.recentPieces(game);
  return game.good > 0 ? t.goodPieces(game) : t.placed(game);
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

function mistake(slip: Slip): string {
  if (slip.why === 'cost') return slip.inStop ? t.stopCost(slip) : t.cost();
  const reason = explain(slip);
  return slip.inStop && slip.why !== 'wins' ? t.withCost({ ...slip, reason }) : reason;
}

export const coachText: CoachText<BlocksAnswers, State> = {
  describe,
  hint(reason) {
    if (reason === 'gameOver') return t.gameOver();
    return reason === 'unwinnable' ? t.unwinnable() : describePlacement(reason, false);
  },
  review: { measure: t.measure, praise, summary, mistake },
  judge: (verdict) => t.verdict({ verdict }),
};

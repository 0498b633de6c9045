// Which of a player's tries at one start is the one to go on with.

import type { Summary } from '../../core/records/summary';
import { counts } from '../../core/results/counting';
import { kindOf } from '../kinds';

function replaces(other: Summary, play: Summary): boolean {
  if (other.id === play.id || other.player !== play.player || other.occasion.kind !== play.occasion.kind) return false;
  if (!counts(play)) return other.updated > play.updated;
  // Two phones can each hold a copy of the one try that counts, and the first to finish is the one.
  const isCopy = other.root === play.root || (play.deal !== undefined && !kindOf(play).isCurrent);
  return isCopy && other.finish !== undefined && play.finish === undefined;
}

/** Whether Restart threw a try away, or another copy of it has been finished. `others` are of the same start. */
export const isReplaced = (play: Summary, others: readonly Summary[]): boolean =>
  others.some((other) => replaces(other, play));

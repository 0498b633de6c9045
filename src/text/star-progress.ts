import type { StarProgress } from '../core/contract/journey';
import { formatCount } from './format';

/** A score to reach, whose meter fills. Undefined if any win reaches it. A `bonus` that comes with the win is left out. */
export const scoring = (score: number, mark: number, bonus = 0): StarProgress | undefined =>
  mark > bonus ? { part: score / (mark - bonus), figure: formatCount(mark) } : undefined;

/** An allowance of moves or pieces, whose meter drains. It is lost once it cannot cover one that is still needed. */
export const spending = (used: number, allowed: number, needsAnother: boolean): StarProgress => ({
  part: 1 - used / (allowed + 1),
  figure: `≤${formatCount(allowed)}`,
  isAllowance: true,
  isLost: used + Number(needsAnother) > allowed,
});

import type { StarProgress } from '../core/contract/journey';
import { formatCount } from './format';

/** A score to reach, whose meter fills. Nothing, if any win reaches it. */
export const scoring = (score: number, mark: number): StarProgress | undefined =>
  mark > 0 ? { part: score / mark, figure: formatCount(mark) } : undefined;

/** An allowance of moves or pieces, whose meter drains. */
export const spending = (used: number, allowed: number): StarProgress => ({
  part: 1 - used / (allowed + 1),
  figure: `≤${formatCount(allowed)}`,
  isLost: used > allowed,
});

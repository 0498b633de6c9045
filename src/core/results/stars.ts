import type { Variant } from '../contract/game';
import type { PlayKind, PlayResult } from '../records/summary';
import { compareResults } from './ranking';

/** One for the goal, and one for each mark reached without a hint. Undefined away from the journey. */
export function starsFor(
  variant: Variant,
  occasion: PlayKind,
  finish: PlayResult & { hinted: boolean },
): number | undefined {
  if (occasion.kind !== 'stop') return undefined;
  if (finish.outcome !== 'won') return 0;
  const reaches = (mark: number): boolean => compareResults(variant, finish, { ...finish, score: String(mark) }) <= 0;
  return finish.hinted ? 1 : 1 + occasion.marks.filter(reaches).length;
}

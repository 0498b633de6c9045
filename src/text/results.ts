import type { Variant } from '../core/contract/game';
import type { PlayResult } from '../core/records/summary';
import * as t from '../locales/results';

export const hasNoScore = (variant: Variant, { outcome }: PlayResult): boolean =>
  variant.ranks === 'wins' && outcome === 'over';

export const formatResult = (variant: Variant, result: PlayResult): string =>
  hasNoScore(variant, result) ? t.notCompleted() : variant.format(BigInt(result.score));

/** "Target: 1,200" for points; "Par: 34 (Moves)" where fewer is better. */
export const formatTarget = ({ better, measure, format }: Variant, target: string): string =>
  t.target({ better, measure, score: format(BigInt(target)) });

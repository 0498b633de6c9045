import type { Variant } from '../core/contract/game';
import type { PlayResult } from '../core/records/summary';
import * as t from '../locales/results';
import { formatScore, formatTime } from './format';

export const hasNoScore = (variant: Variant, { outcome }: PlayResult): boolean =>
  variant.ranks === 'wins' && outcome === 'over';

export const formatScoreOf = ({ unit }: Pick<Variant, 'unit'>, score: bigint): string =>
  unit === 'ms' ? formatTime(Number(score)) : formatScore(score);

export const formatResult = (variant: Variant, result: PlayResult): string =>
  hasNoScore(variant, result) ? t.notCompleted() : formatScoreOf(variant, BigInt(result.score));

/** "Score 1,200 or more", or the game's own words: "Leave one peg". */
export const formatTarget = ({ better, measure, unit, describeTarget }: Variant, target: string): string =>
  describeTarget?.({ count: Number(target) }) ??
  t.target({ better, measure, score: formatScoreOf({ unit }, BigInt(target)) });

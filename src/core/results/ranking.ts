import type { Game, Variant } from '../contract/game';
import { type PlayResult, variantKey } from '../records/summary';

export const variantFor = (game: Game, mode: string): Variant => game.scoring.variant(variantKey(mode));

export const isRanked = ({ ranks }: Variant, { outcome }: PlayResult): boolean =>
  ranks === 'all' ? outcome !== 'playing' : ranks === 'wins' && outcome === 'won';

/** Compares decimal text without parsing it: leaderboards sort thousands. */
function compareScores(a: string, b: string): number {
  const aNegative = a.startsWith('-');
  const bNegative = b.startsWith('-');
  if (aNegative !== bNegative) return aNegative ? -1 : 1;
  const magnitude = a.length - b.length || (a < b ? -1 : Number(a > b));
  return aNegative ? -magnitude : magnitude;
}

/** Below 0 when `a` is the better result. Where only wins are ranked, two losses are level. */
export function compareResults(variant: Variant, a: PlayResult, b: PlayResult): number {
  if (variant.ranks === 'wins' && (a.outcome !== 'won' || b.outcome !== 'won')) {
    return Number(b.outcome === 'won') - Number(a.outcome === 'won');
  }
  return variant.better === 'higher' ? compareScores(b.score, a.score) : compareScores(a.score, b.score);
}

import type { Deal, Dealer, Search } from '../../core/contract/coach';
import type { Prefs } from '../../core/contract/options';
import type { Random } from '../../core/random';
import { formatSetup } from './rules/notation';
import { WIDTH } from './rules/stack';
import { isMode } from './rules/state';

/** The daily's depth, which is frozen. */
export const RUBBLE_ROWS = 8;
const DEEPEST = 12;

/** No gap is directly above the one before, so each row has to be dug for. */
export function dealGaps(random: Random, rows: number): string {
  const gaps = [random.below(WIDTH)];
  while (gaps.length < rows) gaps.push((gaps[gaps.length - 1] + 1 + random.below(WIDTH - 1)) % WIDTH);
  return gaps.join('');
}

function* deal({ mode, level = '1', depth, strength = '1' }: Prefs, random: Random): Search<Deal> {
  yield 0;
  const chosen = isMode(mode) && mode !== 'daily' ? mode : 'marathon';
  const seed = random.next();
  if (chosen === 'dig') {
    return { setup: formatSetup(chosen, seed, dealGaps(random, Math.min(DEEPEST, Number(depth) || RUBBLE_ROWS))) };
  }
  if (chosen === 'versus') return { setup: formatSetup(chosen, seed, strength) };
  return { setup: formatSetup(chosen, seed, chosen === 'marathon' && level !== '1' ? level : '') };
}

export const dealer: Pick<Dealer, 'deal'> = { deal };

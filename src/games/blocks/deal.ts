import type { Daily, Deal, Dealer, Search } from '../../core/contract/coach';
import type { Prefs } from '../../core/contract/options';
import type { Random } from '../../core/random';
import { isMode } from './rules/modes';
import { formatSetup } from './rules/notation';
import { WIDTH } from './rules/stack';
import { piecesToDig } from './yardstick';

const RUBBLE_ROWS = 8;
const LOWEST_PAR = 22;
const HIGHEST_PAR = 32;

/** No gap is directly above the one before, so each row has to be dug for. */
function dealGaps(random: Random): string {
  const gaps = [random.below(WIDTH)];
  while (gaps.length < RUBBLE_ROWS) gaps.push((gaps[gaps.length - 1] + 1 + random.below(WIDTH - 1)) % WIDTH);
  return gaps.join('');
}

function* daily(random: Random): Search<Daily> {
  for (;;) {
    const setup = formatSetup('daily', random.next(), dealGaps(random));
    const par = yield* piecesToDig(setup, HIGHEST_PAR);
    if (par !== undefined && par >= LOWEST_PAR) return { setup, target: BigInt(par) };
  }
}

function* deal({ mode, level = '1' }: Prefs, random: Random): Search<Deal> {
  yield 0;
  const chosen = isMode(mode) && mode !== 'daily' ? mode : 'marathon';
  return { setup: formatSetup(chosen, random.next(), chosen === 'marathon' && level !== '1' ? level : '') };
}

export const dealer: Dealer = { deal, daily };

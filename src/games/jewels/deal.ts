import type { Dealer } from '../../core/contract/coach';
import { formatSetup } from './rules/notation';
import { freshBoard } from './rules/shuffle';

export const dealer: Pick<Dealer, 'deal'> = {
  *deal({ mode }, random) {
    yield 0;
    const config = { mode: mode === 'relaxed' || mode === 'thirty' || mode === 'calm' ? mode : 'levels' } as const;
    return { setup: formatSetup({ config, board: freshBoard(random), seed: random.next() }) };
  },
};

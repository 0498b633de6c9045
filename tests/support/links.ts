import { finish } from '../../src/core/contract/coach';
import { verifyShare } from '../../src/core/exchange/verify';

export const verified = (game, payload) => finish(verifyShare(game, payload));

import type { Dealer } from '../../core/contract/coach';
import { dealer as ordinary } from './deal';
import { daily } from './rules/daily';

export const dealer: Dealer = { ...ordinary, daily };

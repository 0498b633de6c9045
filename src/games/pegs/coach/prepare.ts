import type { Prepare } from '../../../core/contract/coach';
import type { State } from '../rules';
import { tableIfReady } from './solver/central';

export const prepare: Prepare<State> = (start, context) => void tableIfReady(start, context);

import { Random } from '../../../core/random';
import { KINDS, type Kind } from '../rules/pieces';
import { previewsOf, type State } from '../rules/state';

/** Classic and a stop are defined by what they show, and everyone sees the same of a daily. */
const FIXED: readonly State['mode'][] = ['classic', 'stop', 'daily'];

/** As many pieces as the player asks to see. The queue may be shorter, so this looks into the bag that comes next. */
export const shownPreviews = (state: State, count: number): readonly Kind[] =>
  FIXED.includes(state.mode)
    ? previewsOf(state)
    : [...state.queue, ...new Random(state.seed).shuffled(KINDS)].slice(0, count);

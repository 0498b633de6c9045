import type { CoachText } from '../../../core/contract/coach-text';

export const coachText: CoachText = { hint: String };

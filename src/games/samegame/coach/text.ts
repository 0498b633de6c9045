import type { CoachText } from '../../../core/contract/coach-text';

export const coachText: CoachText = {
  hint: String,
  review: { measure: () => 'Digits in the best score within reach', summary: String, mistake: String },
  judge: String,
};

import type { CoachText } from '../../../core/contract/coach-text';

export const coachText: CoachText = {
  hint: String,
  assess: String,
  rewind: String,
  review: { measure: () => 'Jumps that keep it winnable', summary: String, mistake: String },
  judge: String,
};

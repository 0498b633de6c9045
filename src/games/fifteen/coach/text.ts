import type { CoachText } from '../../../core/contract/coach-text';

export const coachText: CoachText = {
  hint: String,
  assess: String,
  par: (par) => par as { label: string; text: string },
  review: { measure: () => 'Moves from solved', summary: String, mistake: String },
  judge: String,
};

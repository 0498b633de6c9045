import type { CoachText } from '../core/contract/coach-text';
import { fetched } from './fetched';

export { IN_WORDS } from '../text/coach';

const texts = import.meta.glob<CoachText>('../games/*/coach/text.ts', { import: 'coachText' });

export const loadCoachText = (id: string): Promise<CoachText> => fetched(texts[`../games/${id}/coach/text.ts`]());

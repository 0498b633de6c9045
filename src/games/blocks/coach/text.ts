import type { CoachText } from '../../../core/contract/coach-text';
import { describePlace } from '../display';
import * as t from '../locales/coach';
import type { BlocksAnswers } from '.';

export const coachText: CoachText<BlocksAnswers> = {
  hint(reason) {
    if (reason === 'gameOver') return t.gameOver();
    const message = reason.lines > 0 ? t.clears : reason.gaps < 0 ? t.fillsGap : t.coversGaps;
    return message({ ...reason, place: describePlace(reason.piece) });
  },
};

import type { CoachText } from '../../../core/contract/coach-text';
import { describePlace, placeValues } from '../display';
import * as t from '../locales/coach';
import type { BlocksAnswers } from '.';

export const coachText: CoachText<BlocksAnswers> = {
  hint(reason) {
    if (reason === 'gameOver') return t.gameOver();
    const message = reason.lines > 0 ? t.clears : reason.gaps < 0 ? t.fillsGap : t.coversGaps;
    const { piece, tuck } = reason;
    const where = message({ ...reason, tucks: tuck !== undefined, place: describePlace(piece) });
    return tuck ? `${where} ${t.howToTuck({ ...placeValues(tuck.from), move: tuck.move })}` : where;
  },
};

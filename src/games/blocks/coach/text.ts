import type { CoachText } from '../../../core/contract/coach-text';
import { describePlace, placeValues } from '../display';
import * as t from '../locales/coach';
import type { BlocksAnswers } from '.';
import type { Placement } from './placement';

export function describePlacement({ piece, holds, tuck, lines, gaps }: Placement): string {
  const message = lines > 0 ? t.clears : gaps === undefined ? t.forGoal : gaps < 0 ? t.fillsGap : t.coversGaps;
  const where = message({ holds, lines, gaps: gaps ?? 0, tucks: tuck !== undefined, place: describePlace(piece) });
  if (!tuck) return where;
  const [first, ...rest] = tuck.moves;
  const how = t.howToTuck({ ...placeValues(tuck.from), row: tuck.row, move: first });
  return [where, how, ...rest.map((move) => t.nextMove({ move }))].join(' ');
}

export const coachText: CoachText<BlocksAnswers> = {
  hint(reason) {
    if (reason === 'gameOver') return t.gameOver();
    return reason === 'unwinnable' ? t.unwinnable() : describePlacement(reason);
  },
};

import type { Referee } from '../../../app/two/referee';
import { nameOfOpponent, ownSeat } from '../../../app/two/round-game';
import { type Pair, type Seat, withSeat } from '../../../core/two/round';
import * as t from '../../../locales/two';
import { formatCount } from '../../../text/format';

export function namesIn({ occasion }: Referee, player: string): Pair<string> {
  const opponent = nameOfOpponent(occasion);
  return withSeat([opponent, opponent], ownSeat(occasion), player);
}

/** Where two share the phone, neither is "you". */
export function headlineOf({ occasion, round }: Referee, names: Pair<string>): string {
  const { winner } = round.value;
  if (winner === undefined) return '';
  if (winner === 'draw') return t.draw();
  const isAlone = occasion.coach !== undefined || occasion.link !== undefined;
  return isAlone && winner === ownSeat(occasion) ? t.youWin() : t.wins({ name: names[winner] });
}

/** "2–1", with one seat's wins first. */
export const formatTally = (wins: Pair<number>, first: Seat): string =>
  `${formatCount(wins[first])}–${formatCount(wins[1 - first])}`;

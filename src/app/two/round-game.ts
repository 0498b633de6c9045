import type { ByTurns, Duo, Race } from '../../core/contract/duo';
import type { Game, Variant } from '../../core/contract/game';
import type { OccasionOf, PlayOf } from '../../core/records/kind-rules';
import { fail } from '../../core/result';
import type { Format, Round, Seat } from '../../core/two/round';
import { roundRules } from '../../core/two/rules';
import * as t from '../../locales/rounds';
import { loadExtras } from '../games';

export type RoundOccasion = OccasionOf<'round'>;

export const wayOf = (duo: Duo, format: Format): ByTurns | Race => duo[format] ?? fail('notARound');

/** The seat of the player whose record this is. */
export const ownSeat = ({ link }: RoundOccasion): Seat => link?.seat ?? 0;

export const nameOfOpponent = ({ opponent, coach }: RoundOccasion): string =>
  coach ? t.coach() : opponent || t.friend();

function describeResult(occasion: RoundOccasion, { winner }: Round): string {
  const name = nameOfOpponent(occasion);
  if (winner === 'draw') return t.drewWith({ name });
  return winner === ownSeat(occasion) ? t.beat({ name }) : t.lostTo({ name });
}

/** A round as records and lists see it. Nobody plays on this: its boards take the touches. */
export async function loadRoundGame({ game, occasion }: Pick<PlayOf<'round'>, 'game' | 'occasion'>): Promise<Game> {
  const { duo } = await loadExtras(game);
  const solo = duo.race.board;
  const displayOf = ({ format }: Round): Game['display'] => wayOf(duo, format).board.display;
  const ownBoard = ({ boards }: Round): unknown => boards[ownSeat(occasion)].state;
  const variant = (): Variant => ({
    name: t.against({ name: nameOfOpponent(occasion) }),
    measure: '',
    better: 'higher',
    ranks: 'none',
  });
  const round: Game<Round> = {
    ...(solo as Game<Round>),
    rules: roundRules(duo),
    earlierRules: [],
    scoring: { variantOf: ({ format }) => format, variant, stats: [] },
    display: {
      ...solo.display,
      progress: (state) => displayOf(state).progress(ownBoard(state)),
      thumbnail: (state) => displayOf(state).thumbnail(ownBoard(state)),
      ending: (state) => ({ title: describeResult(occasion, state), text: '' }),
    },
  };
  return round;
}

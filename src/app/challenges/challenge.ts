import { type NewPlay, unplayed } from '../../core/records/saved-play';
import { playerKnownAs } from '../../core/records/player';
import type { Side } from '../../core/records/summary';
import type { Setup } from '../../core/contract/rules';
import { findSummaries } from '../../platform/storage/play-store';
import type { Arrival } from '../../ui/navigation/navigation';
import type { Services } from '../../ui/services';
import { originOf, routeOf } from '../plays/start';
import { unwrap } from '../../core/result';

interface Challenge extends Pick<NewPlay, 'player' | 'game'> {
  readonly mode: string;
  readonly setup: Setup;
  readonly rival: Side;
  /** True when the player is known to have played this deal already. */
  readonly isReplay?: boolean;
}

/** A player's one answer to a challenge: taken up again if it was left, and practice once it is finished. */
async function answer(
  { library, database, roster }: Services,
  { player, game, mode, setup, rival, isReplay }: Challenge,
): Promise<Arrival> {
  const plays = await findSummaries(database, 'answer', player, rival.play).catch(() => []);
  const earlier = plays.find(
    ({ occasion }) => occasion.kind === 'challenge' && occasion.rival.outcome === rival.outcome,
  );
  const unfinished = earlier && !earlier.finish ? await library.open(earlier.id) : undefined;
  if (unfinished?.ok) return { open: unfinished.value };
  const isPractice =
    isReplay || earlier !== undefined || playerKnownAs(roster.players.value, rival.player)?.id === player;
  const occasion = isPractice ? ({ kind: 'practice' } as const) : ({ kind: 'challenge', rival } as const);
  const open = unwrap(
    await library.start({ player, game, occasion, line: unplayed(setup), origin: originOf({ mode }) }),
  );
  return { open, notice: isPractice ? 'Practice: you have played this deal before.' : undefined };
}

/** Seats a player at a rival's deal, beside their own game in progress. */
export async function takeChallenge(services: Services, challenge: Challenge): Promise<void> {
  const { navigation, roster, saver } = services;
  await saver.flush();
  const [arrival] = await Promise.all([answer(services, challenge), navigation.closeSheet()]);
  roster.activate(challenge.player);
  navigation.replace(routeOf(arrival.open.summary), arrival);
}

import type { Journey } from '../../core/contract/journey';
import { optional } from '../../core/optional';
import type { OccasionOf, PlayOf } from '../../core/records/kind-rules';
import * as t from '../../locales/journey';
import type { App } from '../app';
import { loadExtras, stationOf } from '../games';
import type { Ending } from '../kinds/kind';
import { restart } from '../plays/start-play';
import type { LivePlay } from './live-play';
import type { Offer } from './watcher';

/** What the next star takes, if there is one to earn. */
function adviceFor(journey: Journey, { marks }: OccasionOf<'stop'>, live: LivePlay): string | undefined {
  const { stars = 0, hinted } = live.saved.presentFinish ?? {};
  if (stars === 0 || stars === 3) return undefined;
  if (hinted) return t.hintedStop();
  const nextStar = stars === 1 && marks[0] !== marks[1] ? 2 : 3;
  return journey.formatMark(live.controller.state, marks[nextStar - 2], nextStar);
}

export async function stopEnding(app: App, play: PlayOf<'stop'>, live: LivePlay): Promise<Ending> {
  const { id, game, player, outcome, occasion } = play;
  const { number } = occasion;
  const again: Offer = { label: t.tryAgain(), start: () => restart(app, id) };
  if (outcome !== 'won') return { offers: [again], canChallenge: false };
  const next: Offer = { label: t.nextStop(), replace: { screen: 'stop', game, number: number + 1 } };
  const tries = (await optional(app.plays.atStops(player, game, number))) ?? [];
  const others = tries.filter((other) => other.id !== id && other.occasion.stop === occasion.stop);
  const earned = others.map(({ finish }) => finish?.stars ?? 0);
  return {
    offers: [next, again],
    note: adviceFor((await loadExtras(game)).journey, occasion, live),
    arrival: { station: stationOf(game, number), starsBefore: Math.max(0, ...earned) },
    canChallenge: false,
  };
}

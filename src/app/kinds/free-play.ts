// What the kinds that are played freely have in common.

import type { Variant } from '../../core/contract/game';
import type { Summary } from '../../core/records/summary-schema';
import * as t from '../../locales/kinds';
import { formatResult } from '../../text/results';
import type { App } from '../app';
import type { LivePlay } from '../live/live-play';
import type { Offer } from '../live/watcher';
import { playAgain, startOrdinary } from '../plays/start-play';
import type { Ending } from './kind';

/** For a play that is tried once: Restart makes practice of it. */
export const ONE_TRY = {
  isCurrent: false,
  undoesFinish: true,
  restartsAs: 'practice',
  isFromMenu: true,
  isExercise: false,
  isJudged: false,
  keepsBestFinish: (): boolean => false,
} as const;

/** Undefined unless someone has a finished result on this deal. */
export function rivalToBeat({ occasion: { rival } }: Summary, variant: Variant): string | undefined {
  if (!rival || rival.outcome === 'playing') return undefined;
  return t.toBeat({ name: rival.name, measure: variant.measure, result: formatResult(variant, rival) });
}

export async function freePlayEnding(app: App, { id, game, outcome }: Summary, live: LivePlay): Promise<Ending> {
  const { flow, coaching } = live.controller.game;
  const offers: Offer[] = [{ label: t.playAgain(), start: () => playAgain(app, id) }];
  if (outcome === 'over' && coaching.includes('rewind') && live.canRewind) {
    offers.unshift({ label: t.tryEnding(), run: () => live.rewind() });
  }
  const continuation = flow.continuation?.(live.controller.state);
  if (continuation)
    offers.push({ label: continuation.label, start: () => startOrdinary(app, game, continuation.setup) });
  return { offers, canChallenge: true };
}

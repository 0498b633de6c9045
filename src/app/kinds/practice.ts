// A later try, or play taken over from a replay or the coach. Nothing in it counts.

import type { Summary } from '../../core/records/summary-schema';
import { goBack } from '../../locales/app';
import * as t from '../../locales/kinds';
import type { App } from '../app';
import type { LivePlay } from '../live/live-play';
import type { Guidance, Watcher } from '../live/watcher';
import type { PlayIntro } from '../plays/start-play';
import { reopen } from '../plays/start-play';
import { freePlayEnding, ONE_TRY } from './free-play';
import type { Kind } from './kind';

/** Offers the way back to the try at this start that counts. */
async function watch({ plays }: App, play: Summary, live: LivePlay, intro: PlayIntro): Promise<Watcher> {
  const tries = await plays.otherTries(live.saved);
  const earlier = tries.filter((other) => other.occasion.kind !== play.occasion.kind && other.started <= play.started);
  const real = earlier.sort((a, b) => b.started - a.started).at(0);
  const guidance = (): Guidance => {
    if (!real) return {};
    const wasJustLeft = live.summary.value.length === 0 && intro.setAside === real.id;
    return { offers: [{ label: wasJustLeft ? goBack() : t.backToTry(), start: () => reopen({ plays }, real.id) }] };
  };
  return { guidance };
}

export const practice: Kind<'practice'> = {
  ...ONE_TRY,
  note: () => t.practiceNote(),
  title: () => t.practice(),
  purpose: () => t.isPractice(),
  watch,
  ending: freePlayEnding,
};

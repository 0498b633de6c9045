import { useEffect, useMemo, useState } from 'preact/hooks';
import { kindOf } from '../../../app/kinds';
import type { Ending } from '../../../app/kinds/kind';
import type { LivePlay } from '../../../app/live/live-play';
import type { PlayController } from '../../../app/live/play-controller';
import { dealLike } from '../../../app/plays/start-play';
import { prefersStillness } from '../../../board/motion';
import type { LoadContext } from '../../hooks';
import { useLatest, useLoad } from '../../hooks';
import { useServices } from '../../services';
import type { PlayContext } from './context';
import { switchTo } from './context';

/** Lets the last move be seen, and a win's celebration end. */
const RESULT_DELAY_MS = { usual: 650, celebrated: 1150 };

export interface ShownEnding extends Ending {
  /** False for a play that was opened already finished. */
  readonly isFresh: boolean;
}

/** Whether the play has ended, and long enough ago. */
function useIsDue({ status, state }: PlayController, delay: number): boolean {
  const { clock } = useServices();
  const hasEnded = status.value.phase === 'ended';
  const [due, setDue] = useState<unknown>();
  useEffect(
    () => (hasEnded ? clock.after(delay, () => setDue(() => state)) : undefined),
    [clock, hasEnded, delay, state],
  );
  return hasEnded && due === state;
}

async function loadEnding(context: LoadContext, live: LivePlay, endState: unknown): Promise<Ending | undefined> {
  const { summary } = live.saved;
  return endState === undefined ? undefined : kindOf(summary).ending?.(context, summary, live);
}

/** What the result card shows, once it is due. Where one deal follows another with no card, this deals the next. */
export function useEnding(context: PlayContext): ShownEnding | undefined {
  const { services, live, saved, kind } = context;
  const { game, state, status } = live.controller;
  const { phase } = status.value;
  const isFresh = state !== useMemo(() => live.controller.state, [live]);
  const { value: ending, busy } = useLoad(loadEnding, live, phase === 'ended' ? state : undefined);
  const dealsAtOnce = isFresh && kind.isCurrent && game.flow.dealsAtOnce?.(state);
  const isCelebrated = saved.summary.outcome === 'won' && !dealsAtOnce && !prefersStillness();
  const isDue = useIsDue(live.controller, isFresh ? RESULT_DELAY_MS[isCelebrated ? 'celebrated' : 'usual'] : 0);
  const dealsNext = isDue && dealsAtOnce;
  const dealNext = useLatest(() => switchTo(context, () => dealLike(services, saved.id)));
  useEffect(() => (dealsNext ? dealNext.current() : undefined), [dealsNext, dealNext]);
  return isDue && !dealsNext && !busy && ending ? { ...ending, isFresh } : undefined;
}

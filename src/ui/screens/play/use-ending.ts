import { useEffect, useState } from 'preact/hooks';
import { kindOf } from '../../../app/kinds';
import type { Ending } from '../../../app/kinds/kind';
import type { LivePlay } from '../../../app/live/live-play';
import type { PlayController } from '../../../app/live/play-controller';
import { dealLike } from '../../../app/plays/start-play';
import type { LoadContext } from '../../hooks';
import { useLatest, useLoad } from '../../hooks';
import { useServices } from '../../services';
import type { PlayContext } from './context';
import { switchTo } from './context';

/** Lets the last move be seen. */
const RESULT_DELAY_MS = 650;

/** Whether the play has ended, and long enough ago. One that is opened already finished has no narration, and no wait. */
function useIsDue({ status, state }: PlayController): boolean {
  const { clock } = useServices();
  const { phase, narration } = status.value;
  const hasEnded = phase === 'ended';
  const delay = narration ? RESULT_DELAY_MS : 0;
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
export function useEnding(context: PlayContext): Ending | undefined {
  const { services, live, saved, kind } = context;
  const { game, state, status } = live.controller;
  const { phase, narration } = status.value;
  const { value: ending, busy } = useLoad(loadEnding, live, phase === 'ended' ? state : undefined);
  const isDue = useIsDue(live.controller);
  const dealsNext = isDue && !!narration && kind.isCurrent && game.flow.dealsAtOnce?.(state);
  const dealNext = useLatest(() => switchTo(context, () => dealLike(services, saved.id)));
  useEffect(() => (dealsNext ? dealNext.current() : undefined), [dealsNext, dealNext]);
  return isDue && !dealsNext && !busy ? ending : undefined;
}

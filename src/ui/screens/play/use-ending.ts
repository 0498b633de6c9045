import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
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

/** Whether a tap has cut this celebration short. */
function useIsSkipped(controller: PlayController, isCelebrated: boolean): boolean {
  const [skipped, setSkipped] = useState<unknown>();
  useLayoutEffect(() => {
    if (!isCelebrated) return undefined;
    const skip = (): void => {
      if (controller.status.peek().phase !== 'ended') controller.skipFinale();
      setSkipped(() => controller.state);
    };
    addEventListener('pointerdown', skip, { once: true });
    return () => removeEventListener('pointerdown', skip);
  }, [controller, isCelebrated]);
  return skipped === controller.state;
}

interface Close {
  readonly ending: ShownEnding | undefined;
  /** True between a winning move and its card. A tap then means "get on", so it must find no button. */
  readonly isCelebrating: boolean;
}

/** What the result card shows, once it is due. Where one deal follows another with no card, this deals the next. */
export function useEnding(context: PlayContext): Close {
  const { services, live, saved, kind } = context;
  const { game, state, status } = live.controller;
  const { phase, isWon } = status.value;
  const isFresh = state !== useMemo(() => live.controller.state, [live]);
  const { value: ending, busy } = useLoad(loadEnding, live, phase === 'ended' ? state : undefined);
  const dealsAtOnce = isFresh && kind.isCurrent && game.flow.dealsAtOnce?.(state);
  const isCelebrated = isWon && kind.ending !== undefined && !dealsAtOnce;
  const isSkipped = useIsSkipped(live.controller, isCelebrated);
  const delay = RESULT_DELAY_MS[isCelebrated && !prefersStillness() ? 'celebrated' : 'usual'];
  const isDue = useIsDue(live.controller, isFresh && !isSkipped ? delay : 0);
  const dealsNext = isDue && dealsAtOnce;
  const dealNext = useLatest(() => switchTo(context, () => dealLike(services, saved.id)));
  useEffect(() => (dealsNext ? dealNext.current() : undefined), [dealsNext, dealNext]);
  const isShown = isDue && !dealsNext && !busy;
  return { ending: isShown && ending ? { ...ending, isFresh } : undefined, isCelebrating: isCelebrated && !isShown };
}

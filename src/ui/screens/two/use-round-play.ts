import { useLayoutEffect, useState } from 'preact/hooks';
import type { Referee } from '../../../app/two/referee';
import { RoundPlay } from '../../../app/two/round-play';
import { Timer } from '../../../core/clock';
import { stayAwake } from '../../../platform/device/wake-lock';
import { useRenderOn } from '../../hooks';
import { useServices } from '../../services';

const COUNTDOWN = { from: 3, beatMs: 700 };

/** Whether the player can see the board, and nothing is over it. */
export function useIsWatching(): boolean {
  useRenderOn(document, 'visibilitychange');
  return useServices().navigation.sheet.value === undefined && !document.hidden;
}

/** Runs a round while it is on screen and `mayRun`. A race between two phones counts down first. */
export function useRoundPlay(referee: Referee, mayRun: boolean): { play: RoundPlay; countdown: number } {
  const services = useServices();
  const [play] = useState(() => new RoundPlay(services, referee));
  const [countdown, setCountdown] = useState(0);
  const { format, winner } = play.shown.value;
  const isRunning = useIsWatching() && mayRun && winner === undefined;
  const countsDown = format === 'race' && referee.occasion.link !== undefined;

  useLayoutEffect(() => () => play.close(), [play]);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const timer = new Timer(services.clock);
    const count = (beats: number): void => {
      setCountdown(beats);
      if (beats === 0) return play.takeUp();
      services.playFeedback({ cues: [{ sound: 'countdown', rise: COUNTDOWN.from - beats }] });
      timer.set(COUNTDOWN.beatMs, () => count(beats - 1));
    };
    // A page that is closing is not rendered again.
    const hold = (): void => play.hold();
    const letSleep = stayAwake();
    count(countsDown ? COUNTDOWN.from : 0);
    addEventListener('pagehide', hold);
    return () => {
      removeEventListener('pagehide', hold);
      timer.clear();
      setCountdown(0);
      letSleep();
      hold();
    };
  }, [play, isRunning, countsDown, services]);
  return { play, countdown };
}

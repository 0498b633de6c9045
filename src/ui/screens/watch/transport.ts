import { describeError } from '../../../app/games';
import { useEffect, useState } from 'preact/hooks';
import type { MoveHistory } from '../../../core/engine/replay';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import { originOf, routeOf, startPlay } from '../../../app/plays/start';
import type { Services } from '../../services';

const SPEEDS = [1, 2, 4, 8, 0.5];

export interface Transport {
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly setPlaying: (isPlaying: boolean) => void;
  readonly toggle: Action;
  readonly changeSpeed: Action;
}

/** Play, pause and speed, for anything that plays by itself. It pauses when the page is hidden. */
export function useTransport(startsPlaying: boolean): Transport {
  const [isPlaying, setPlaying] = useState(startsPlaying);
  const [gear, setGear] = useState(0);
  useEffect(() => {
    const pause = (): void => setPlaying(false);
    document.addEventListener('visibilitychange', pause);
    return () => document.removeEventListener('visibilitychange', pause);
  }, []);
  const speed = SPEEDS[gear];
  return {
    isPlaying,
    speed,
    setPlaying,
    toggle: {
      label: isPlaying ? 'Pause' : 'Play',
      icon: isPlaying ? ICONS.pause : ICONS.play,
      primary: true,
      act: () => setPlaying(!isPlaying),
    },
    changeSpeed: { label: `Speed ${speed}×`, icon: ICONS.speed, act: () => setGear((gear + 1) % SPEEDS.length) },
  };
}

/** Hands a line to the active player as practice, which never enters their record. */
export function practise(services: Services, game: string, mode: string, line: MoveHistory): void {
  startPlay(services, { game, line, origin: originOf({ mode }), occasion: { kind: 'practice' } }).then(
    (open) =>
      services.navigation.replace(routeOf(open.summary), {
        open,
        notice: 'Your turn. This is practice, so it is not counted.',
      }),
    (error: unknown) => services.alert.set(describeError(error)),
  );
}

import { useSignal } from '@preact/signals';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { BoardScene } from '../../../app/live/play-controller';
import type { Hint } from '../../../core/contract/coach';
import type { Game, Narration, Readout } from '../../../core/contract/game';
import { isOver, type Snapshot } from '../../../core/engine/replay';
import * as t from '../../../locales/watch';
import { formatCount } from '../../../text/format';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { useBoard } from '../../components/stage/use-board';

const SPEEDS = [1, 2, 4, 8, 0.5];

function sceneOf(game: Game, { state, time }: Snapshot, events: readonly unknown[] = [], hint?: Hint): BoardScene {
  return {
    state,
    events,
    hint,
    readouts: game.display.readouts(state, time),
    gesture: game.controls.idle,
    paused: false,
  };
}

interface Playback {
  readonly stage: { readonly host: ReturnType<typeof useBoard>['host']; readonly readouts: readonly Readout[] };
  readonly narration: Narration | undefined;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly toggle: Action;
  readonly changeSpeed: Action;
  readonly setPlaying: (isPlaying: boolean) => void;
  readonly show: (snapshot: Snapshot, events?: readonly unknown[], hint?: Hint) => void;
}

/** A board that takes no input, with play, pause and speed. It pauses when the page is hidden. */
export function usePlayback(loaded: LoadedGame, first: Snapshot): Playback {
  const { game, view } = loaded;
  const scene = useSignal(sceneOf(game, first));
  const { host } = useBoard(loaded, scene, { isReadOnly: true });
  const [isPlaying, setPlaying] = useState(true);
  const [gear, setGear] = useState(0);
  useEffect(() => {
    const pause = (): void => setPlaying(false);
    document.addEventListener('visibilitychange', pause);
    return () => document.removeEventListener('visibilitychange', pause);
  }, []);
  const show = useCallback<Playback['show']>((...shown) => void (scene.value = sceneOf(game, ...shown)), [game, scene]);
  const [{ state, events, readouts }, speed] = [scene.value, SPEEDS[gear]];
  const told = events.length > 0 ? game.display.narrate(events, state) : undefined;
  return {
    stage: { host, readouts: view.drawsReadouts ? [] : readouts },
    narration: isOver(game.rules, state) ? { text: t.ended(game.display.ending(state)) } : told,
    toggle: {
      label: isPlaying ? t.pause() : t.play(),
      icon: isPlaying ? ICONS.pause : ICONS.play,
      primary: true,
      act: () => setPlaying(!isPlaying),
    },
    changeSpeed: {
      label: t.speed({ speed: formatCount(speed) }),
      icon: ICONS.speed,
      act: () => setGear((gear + 1) % SPEEDS.length),
    },
    isPlaying,
    speed,
    setPlaying,
    show,
  };
}

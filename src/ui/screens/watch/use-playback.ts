import { useLayoutEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { hostFor } from '../../../app/live/live-play';
import { Playback, stoppedController } from '../../../app/live/playback';
import type { Game, Narration, Readout } from '../../../core/contract/game';
import type { PlayData } from '../../../core/engine/play';
import { isOver } from '../../../core/engine/replay';
import * as t from '../../../locales/watch';
import { formatCount } from '../../../text/format';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/icons';
import type { Board } from '../../components/stage/use-board';
import { useBoard } from '../../components/stage/use-board';
import { reportTo, useServices } from '../../services';

const SPEEDS = [1, 2, 4, 8, 0.5];

interface Viewing {
  readonly playback: Playback;
  readonly screen: { readonly board: Board; readonly readouts: readonly Readout[] };
  readonly narration: Narration | undefined;
  readonly toggle: Action;
  readonly changeSpeed: Action;
}

/** A board that takes no input, with play, pause and speed. Its script runs at first, and again at each Play. */
export function usePlayback(
  loaded: LoadedGame,
  game: Game,
  first: () => PlayData,
  script: (playback: Playback) => Promise<void>,
): Viewing {
  const services = useServices();
  const [{ playback, play }] = useState(() => {
    const controller = stoppedController(hostFor(services, loaded.id, game), game, first());
    const made = new Playback(controller, services.clock);
    return { playback: made, play: (): void => void made.play(() => script(made)).catch(reportTo(services)) };
  });
  const board = useBoard(loaded, playback.controller, { isReadOnly: true });
  useLayoutEffect(() => {
    const pause = (): void => playback.stop();
    play();
    document.addEventListener('visibilitychange', pause);
    return () => {
      pause();
      document.removeEventListener('visibilitychange', pause);
    };
  }, [playback, play]);

  const { state, events, readouts } = playback.controller.scene.value;
  const isPlaying = playback.isPlaying.value;
  const speed = playback.speed.value;
  const told = events.length > 0 ? game.display.narrate(events, state) : undefined;
  return {
    playback,
    screen: { board, readouts: loaded.view.drawsReadouts ? [] : readouts },
    narration: isOver(game.rules, state) ? { text: t.ended(game.display.ending(state)) } : told,
    toggle: {
      label: isPlaying ? t.pause() : t.play(),
      icon: isPlaying ? ICONS.pause : ICONS.play,
      primary: true,
      act: () => (playback.isPlaying.peek() ? playback.stop() : play()),
    },
    changeSpeed: {
      label: t.speed({ speed: formatCount(speed) }),
      icon: ICONS.speed,
      act: () => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed.peek()) + 1) % SPEEDS.length]),
    },
  };
}

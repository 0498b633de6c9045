import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayController } from '../../../app/live/play-controller';
import { answerTouch, whenShown } from '../../../board/frame-loop';
import type { Input } from '../../../core/contract/controls';
import type { Shortcut } from '../../../platform/input/keyboard';
import { listenToKeys } from '../../../platform/input/keyboard';
import { TouchSurface } from '../../../platform/input/touch';
import { optional } from '../../../core/optional';
import { useLatest } from '../../hooks';
import { loadLater } from '../../parts';
import type { Board } from './use-board';

/** Gives a controller the screen's touches, the keys and any gamepad. Returns the surface that takes them. */
export function useInput(
  { host, stage, prefs }: Board,
  controller: PlayController,
  shortcut?: (name: Shortcut) => void,
): RefObject<HTMLElement | null> {
  const surface = useRef<HTMLElement>(null);
  const latest = useLatest({ shortcut, prefs });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const { controls } = controller.game;
    const input = (given: Input): void => controller.input(given);
    const run = (name: Shortcut): void => latest.current.shortcut?.(name);
    const touches = new TouchSurface(surface.current as HTMLElement, {
      locate: (client) => stage.current?.locate(client) ?? client,
      input(touch) {
        answerTouch();
        input(touch);
      },
    });
    const keys = (): readonly string[] => controls.chosenKeys?.(latest.current.prefs) ?? controls.keys;
    const enterBoard = (): void => host.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    listenToKeys({ keys, input, enterBoard, shortcut: run }, signal);
    controller.onVisible();

    // The board plays without these, and does not wait for them.
    const addRarerInput = async (): Promise<void> => {
      const { listenToGamepads, listenToPanZoom } = await loadLater();
      if (signal.aborted) return;
      touches.allowPanZoom(listenToPanZoom);
      if (controls.gamepad)
        listenToGamepads({ pads: controls.gamepad, input, togglePause: () => run('pause') }, signal);
    };
    whenShown(() => void optional(addRarerInput()));
    return () => {
      listening.abort();
      touches.destroy();
      controller.pause();
    };
  }, [controller, host, stage, latest]);
  return surface;
}

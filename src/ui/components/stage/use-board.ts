import type { ReadonlySignal } from '@preact/signals';
import { options, type RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { BoardScene, PlayController } from '../../../app/live/play-controller';
import { afterPaint, whenShown } from '../../../board/frame-loop';
import type { BoardView } from '../../../board/view';
import type { Prefs } from '../../../core/contract/options';
import type { GamepadListener } from '../../../platform/input/gamepad';
import { listenToKeys, type Shortcut } from '../../../platform/input/keyboard';
import { TouchSurface } from '../../../platform/input/touch';
import { useViewPrefs } from '../../appearance';
import { useCanvasEpoch } from '../../hooks';

interface Board {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly view: RefObject<BoardView | null>;
  readonly prefs: Prefs;
}

/** Keeps a game's view drawing each scene. A view that may have lost its canvases is mounted afresh, caches and all. */
export function useBoard(
  loaded: LoadedGame,
  scene: ReadonlySignal<BoardScene>,
  { opening, isReadOnly = false }: { opening?: string; isReadOnly?: boolean },
): Board {
  const [host, view] = [useRef<HTMLDivElement>(null), useRef<BoardView>(null)];
  const [fault, setFault] = useState<unknown>();
  const viewPrefs = useViewPrefs(loaded, isReadOnly);
  const canvasEpoch = useCanvasEpoch();
  const epoch = host.current?.querySelector('canvas') ? canvasEpoch : 0;
  const isOpened = useRef<unknown>(undefined);
  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    const board = (view.current = loaded.view.mount(
      element,
      scene.peek().state,
      isOpened.current === scene ? undefined : opening,
    ));
    isOpened.current = scene;
    return () => {
      board.destroy?.();
      element.replaceChildren();
    };
  }, [loaded.view, scene, opening, epoch, host, view]);
  useLayoutEffect(() => {
    // The scene that is there already has had its events, if it had any.
    const first = scene.peek();
    return scene.subscribe((next) => {
      try {
        view.current?.show({ ...next, ...viewPrefs, events: next === first ? [] : next.events });
      } catch (error) {
        setFault(error);
      }
    });
  }, [loaded.view, scene, opening, epoch, viewPrefs, view]);
  if (fault !== undefined) throw fault;
  return { host, view, prefs: viewPrefs.prefs };
}

/** Fetches the gamepad's code only once one is connected. */
async function allowGamepads(listener: GamepadListener, signal: AbortSignal): Promise<void> {
  if (!navigator.getGamepads().some(Boolean))
    await new Promise((connect) => addEventListener('gamepadconnected', connect, { once: true, signal }));
  (await import('../../../platform/input/gamepad')).listenToGamepads(listener, signal);
}

/** Gives a controller the screen's touches, the keys and any gamepad. Returns the surface that takes them. */
export function useInput(
  { host, view, prefs }: Board,
  controller: PlayController,
  shortcut?: (name: Shortcut) => void,
): RefObject<HTMLElement | null> {
  const [surface, latest] = [useRef<HTMLElement>(null), useRef({ shortcut, prefs })];
  latest.current = { shortcut, prefs };
  useLayoutEffect(() => {
    const input = controller.input.bind(controller);
    const touches = new TouchSurface(surface.current as HTMLElement, {
      locate: (client) => view.current?.locate(client) ?? client,
      // The board answers a touch first, and the words around it follow a frame later.
      input(touch) {
        options.debounceRendering = afterPaint;
        input(touch);
        options.debounceRendering = undefined;
      },
    });
    const listening = new AbortController();
    const enterBoard = (): void => host.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    const { controls } = controller.game;
    const keys = (): readonly string[] => controls.chosenKeys?.(latest.current.prefs) ?? controls.keys;
    const run = (name: Shortcut): void => latest.current.shortcut?.(name);
    listenToKeys({ keys, input, enterBoard, shortcut: run }, listening.signal);
    controller.onVisible();
    // If these cannot be fetched, or the browser allows no gamepads, the board still plays.
    whenShown(() => {
      if (listening.signal.aborted) return;
      const pads = controls.gamepad;
      void Promise.allSettled([
        touches.allowPanZoom(),
        pads && allowGamepads({ pads, input, togglePause: () => run('pause') }, listening.signal),
      ]);
    });
    return () => {
      listening.abort();
      touches.destroy();
      controller.pause();
    };
  }, [controller, host, view, surface, latest]);
  return surface;
}

import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { BoardScene, PlayController } from '../../../app/live/play-controller';
import type { BoardView } from '../../../board/view';
import { listenToKeys, type Shortcut } from '../../../platform/input/keyboard';
import { TouchSurface } from '../../../platform/input/touch';
import { useViewPrefs } from '../../appearance';
import { useCanvasEpoch } from '../../hooks';

const AFTER_PAINT_MS = 100;

interface Board {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly view: RefObject<BoardView | null>;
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
  return { host, view };
}

/** Gives a controller the screen's touches and keys. Returns the surface that takes them. */
export function useInput(
  { host, view }: Board,
  controller: PlayController,
  shortcut?: (name: Shortcut) => void,
): RefObject<HTMLElement | null> {
  const [surface, latest] = [useRef<HTMLElement>(null), useRef(shortcut)];
  latest.current = shortcut;
  useLayoutEffect(() => {
    const input = controller.input.bind(controller);
    const touches = new TouchSurface(surface.current as HTMLElement, {
      locate: (client) => view.current?.locate(client) ?? client,
      input,
    });
    const listening = new AbortController();
    const enterBoard = (): void => host.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    listenToKeys(
      { keys: controller.game.controls.keys, input, enterBoard, shortcut: (name) => latest.current?.(name) },
      listening.signal,
    );
    controller.onVisible();
    // If it cannot be fetched, the board still plays.
    const timer = setTimeout(() => void touches.allowPanZoom().catch(() => undefined), AFTER_PAINT_MS);
    return () => {
      clearTimeout(timer);
      listening.abort();
      touches.destroy();
      controller.pause();
    };
  }, [controller, host, view, surface, latest]);
  return surface;
}

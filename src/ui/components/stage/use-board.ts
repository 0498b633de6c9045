import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView, View } from '../../../board/view';
import { listenToKeys, type Shortcut } from '../../../platform/input/keyboard';
import { TouchSurface } from '../../../platform/input/touch';
import { useSignal } from '../../hooks';
import type { ViewPrefs } from '../../preferences';
import type { PlayController } from '../../../app/live/play-controller';

export function unmountView(board: BoardView, host: HTMLElement): void {
  board.destroy?.();
  host.replaceChildren();
}

interface Options {
  readonly view: View;
  readonly controller: PlayController;
  readonly viewPrefs: ViewPrefs;
  readonly opening?: string;
  readonly shortcut?: (name: Shortcut) => void;
}

/** Puts a table's board on a `Stage`, and gives it the screen's touches and keys. */
export function useBoard({ view, controller, viewPrefs, opening, shortcut }: Options): {
  host: RefObject<HTMLDivElement | null>;
  surface: RefObject<HTMLElement | null>;
} {
  const [host, surface] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const latest = useRef(shortcut);
  latest.current = shortcut;
  useSignal(controller.surround);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element || !surface.current) return undefined;
    const board = view.mount(element, controller.state, opening);
    const input = controller.input.bind(controller);
    const touches = new TouchSurface(surface.current, { locate: (client) => board.locate(client), input });
    const listening = new AbortController();
    const enterBoard = (): void => element.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    listenToKeys(
      { keys: controller.game.controls.keys, input, enterBoard, shortcut: (name) => latest.current?.(name) },
      listening.signal,
    );
    controller.attach(board);
    return () => {
      listening.abort();
      touches.destroy();
      controller.attach(undefined);
      controller.pause();
      unmountView(board, element);
    };
  }, [controller]);
  useLayoutEffect(() => controller.dress(viewPrefs), [controller, viewPrefs]);
  if (controller.fault !== undefined) throw controller.fault;
  return { host, surface };
}

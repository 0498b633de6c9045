import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView, View } from '../../../board/view';
import { listenToKeys, type Shortcut } from '../../../platform/input/keyboard';
import { TouchSurface } from '../../../platform/input/touch';
import { useSignal } from '../../hooks';
import type { Dressing } from '../../preferences';
import type { Table } from '../../../app/live/play-controller';

export function unmountView(board: BoardView, host: HTMLElement): void {
  board.destroy?.();
  host.replaceChildren();
}

interface Options {
  readonly view: View;
  readonly table: Table;
  readonly dressing: Dressing;
  readonly opening?: string;
  readonly shortcut?: (name: Shortcut) => void;
}

/** Puts a table's board on a `Stage`, and gives it the screen's touches and keys. */
export function useBoard({ view, table, dressing, opening, shortcut }: Options): {
  host: RefObject<HTMLDivElement | null>;
  surface: RefObject<HTMLElement | null>;
} {
  const [host, surface] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const latest = useRef(shortcut);
  latest.current = shortcut;
  useSignal(table.surround);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element || !surface.current) return undefined;
    const board = view.mount(element, table.state, opening);
    const input = table.input.bind(table);
    const touches = new TouchSurface(surface.current, { locate: (client) => board.locate(client), input });
    const listening = new AbortController();
    const enterBoard = (): void => element.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    listenToKeys(
      { keys: table.game.controls.keys, input, enterBoard, shortcut: (name) => latest.current?.(name) },
      listening.signal,
    );
    table.attach(board);
    return () => {
      listening.abort();
      touches.destroy();
      table.attach(undefined);
      table.pause();
      unmountView(board, element);
    };
  }, [table]);
  useLayoutEffect(() => table.dress(dressing), [table, dressing]);
  if (table.fault !== undefined) throw table.fault;
  return { host, surface };
}

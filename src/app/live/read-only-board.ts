import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardView } from '../../board/view';
import type { Hint } from '../../core/contract/coach';
import type { Narration } from '../../core/contract/game';
import type { Readout } from '../../core/contract/game';
import { isOver, type Snapshot } from '../../core/engine/replay';
import { unmountView } from '../../ui/components/stage/use-board';
import type { LoadedGame } from '../games';
import { useViewPrefs } from '../../ui/preferences';

export interface Projector {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly readouts: readonly Readout[];
  readonly narration: Narration | undefined;
  /** Draws at once, since a render may be skipped and the view must see every event. */
  readonly show: (snapshot: Snapshot, events?: readonly unknown[], hint?: Hint) => void;
}

/** Shows moments of a play in the game's own view, taking no input. */
export function useProjector(kit: LoadedGame, first: Snapshot): Projector {
  const { game, view } = kit;
  const viewPrefs = useViewPrefs(kit);
  const host = useRef<HTMLDivElement>(null);
  const live = useMemo(() => ({ viewPrefs, snapshot: first, board: undefined as BoardView | undefined }), []);
  const [shown, setShown] = useState<Pick<Projector, 'readouts' | 'narration'>>({ readouts: [], narration: undefined });
  const show = (snapshot: Snapshot, events: readonly unknown[] = [], hint?: Hint): void => {
    const { state, time } = (live.snapshot = snapshot);
    const readouts = game.display.readouts(state, time);
    live.board?.show({ ...live.viewPrefs, state, events, hint, readouts, gesture: game.controls.idle, paused: false });
    const told = events.length > 0 ? game.display.narrate(events, state) : undefined;
    const narration = isOver(game.rules, state) ? { text: `${game.display.ending(state).title}.` } : told;
    setShown({ readouts: view.drawsReadouts ? [] : readouts, narration });
  };
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const board = (live.board = view.mount(element, first.state, undefined));
    return () => {
      live.board = undefined;
      unmountView(board, element);
    };
  }, []);
  useLayoutEffect(() => {
    live.viewPrefs = viewPrefs;
    show(live.snapshot);
  }, [viewPrefs]);
  return { ...shown, host, show };
}

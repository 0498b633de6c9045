import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardView } from '../../board/view';
import type { Hint } from '../../core/contract/coach';
import type { Narration } from '../../core/contract/game';
import type { Readout } from '../../text/readouts';
import { isOver, type Moment } from '../../core/engine/replay';
import { unmountView } from '../../ui/components/stage/use-board';
import type { Kit } from '../games';
import { useDressing } from '../../ui/preferences';

export interface Projector {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly readouts: readonly Readout[];
  readonly narration: Narration | undefined;
  /** Draws at once, since a render may be skipped and the view must see every event. */
  readonly show: (moment: Moment, events?: readonly unknown[], hint?: Hint) => void;
}

/** Shows moments of a play in the game's own view, taking no input. */
export function useProjector(kit: Kit, first: Moment): Projector {
  const { game, view } = kit;
  const dressing = useDressing(kit);
  const host = useRef<HTMLDivElement>(null);
  const live = useMemo(() => ({ dressing, moment: first, board: undefined as BoardView | undefined }), []);
  const [shown, setShown] = useState<Pick<Projector, 'readouts' | 'narration'>>({ readouts: [], narration: undefined });
  const show = (moment: Moment, events: readonly unknown[] = [], hint?: Hint): void => {
    const { state, time } = (live.moment = moment);
    const readouts = game.readouts(state, time);
    live.board?.show({ ...live.dressing, state, events, hint, readouts, grip: game.controls.idle, paused: false });
    const told = events.length > 0 ? game.narrate(events, state) : undefined;
    const narration = isOver(game.rules, state) ? { text: `${game.ending(state).title}.` } : told;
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
    live.dressing = dressing;
    show(live.moment);
  }, [dressing]);
  return { ...shown, host, show };
}

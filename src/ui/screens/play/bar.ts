import { useEffect, useMemo, useState } from 'preact/hooks';
import { addElement } from '../../../board/dom';
import type { Action } from '../../components/Action';
import { useRenderOn } from '../../hooks';
import type { CommandName } from './commands';

const BUTTON_REMS = 3.8;
const FEWEST = 3;
/** Sideways, a screen lower than this has room for three rows of two. */
const SHORT_SCREEN = 340;
const MOST_ON_A_SHORT_SCREEN = 6;
/** What moves under More first when the bar is short of room. */
const RAREST_FIRST: readonly CommandName[] = ['restart', 'action', 'redo', 'new', 'undo'];

/** How many buttons fit in the bar. The unused parameter makes `useMemo` call it again when the window changes. */
function capacity(rem: number, _resizes: number): number {
  if (innerWidth > innerHeight * 1.25) return innerHeight < SHORT_SCREEN ? MOST_ON_A_SHORT_SCREEN : Infinity;
  return Math.max(FEWEST, Math.floor((innerWidth - 16) / (BUTTON_REMS * rem)));
}

/** One rem, in pixels. The system can change it with no event, so an element of that height is watched. */
function useRem(): number {
  const [rem, setRem] = useState(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  useEffect(() => {
    const probe = addElement(document.body, 'div', 'unseen');
    Object.assign(probe.style, { top: '0', height: '1rem' });
    const observer = new ResizeObserver(([{ contentRect }]) => setRem(contentRect.height));
    observer.observe(probe);
    return () => {
      observer.disconnect();
      probe.remove();
    };
  }, []);
  return rem;
}

/** Splits commands between the bar, which keeps a place for More, and the sheet that More opens. */
export function useBar(commands: Partial<Record<CommandName, Action>>): { inBar: Action[]; underMore: Action[] } {
  const resizes = useRenderOn(window, 'resize');
  const rem = useRem();
  const room = useMemo(() => capacity(rem, resizes), [rem, resizes]) - 1;
  const entries = Object.entries(commands);
  const spilled: readonly string[] = RAREST_FIRST.filter((name) => commands[name]).slice(
    0,
    Math.max(0, entries.length - room),
  );
  const pick = (isSpilled: boolean): Action[] =>
    entries.filter(([name]) => spilled.includes(name) === isSpilled).map(([, action]) => action);
  return { inBar: pick(false), underMore: pick(true) };
}

import { ARROWS } from '../../core/cell';
import type { Input } from '../../core/contract/controls';
import { learnCap } from './key-caps';
import { findKey, latinNameOf, typedBy } from './key-names';
import { cellOf } from './touch';

export type Shortcut = 'undo' | 'redo' | 'hint' | 'pause';

export interface KeyListener {
  /** The keys that the game takes, named as in `Controls.keys`. They win over shortcuts. */
  keys(): readonly string[];
  input(input: Input): void;
  shortcut(name: Shortcut): void;
  /** An arrow that nothing wanted: a way into the board. */
  enterBoard(): void;
}

/** Shortcuts are remembered by their letters, so they follow the letters from layout to layout. */
export const PLAIN_SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  u: 'undo',
  r: 'redo',
  h: 'hint',
  p: 'pause',
  Escape: 'pause',
};

/** An on-screen keyboard may give no code. */
const codeOf = (event: KeyboardEvent): string => event.code || typedBy(event);

function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const key = latinNameOf(event);
  if (!event.ctrlKey && !event.metaKey) return PLAIN_SHORTCUTS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function belongsElsewhere({ target, key, altKey }: KeyboardEvent): boolean {
  const within = (selector: string): boolean => isWithin(target, selector);
  return (
    altKey || within('dialog, input, select, textarea') || ((key === ' ' || key === 'Enter') && within('a, button'))
  );
}

/** Listens until the signal is aborted. */
export function listenToKeys(listener: KeyListener, signal: AbortSignal): void {
  // The game's name for each key that is down, by its place on the keyboard, since Shift may change it meanwhile.
  const held = new Map<string, string>();
  const release = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    if (key) listener.input({ kind: 'key', key, down: false, cell: undefined });
  };
  const press = (event: KeyboardEvent): void => {
    // Enter held on a button clicks it again and again, and one press of a pad must act once.
    if (event.repeat && event.key === 'Enter' && isWithin(event.target, '[data-pad]')) event.preventDefault();
    if (belongsElsewhere(event)) return;
    learnCap(event);
    const shortcut = shortcutOf(event);
    const key = findKey(listener.keys(), event);
    if (key && !event.ctrlKey && !event.metaKey) {
      held.set(codeOf(event), key);
      if (!event.repeat) listener.input({ kind: 'key', key, down: true, cell: cellOf(event.target) });
    } else if (shortcut) {
      if (!event.repeat || shortcut === 'undo' || shortcut === 'redo') listener.shortcut(shortcut);
    } else if (Object.hasOwn(ARROWS, event.key) && !event.metaKey) listener.enterBoard();
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => release(codeOf(event)), { signal });
  // A key let go in another window never sends its keyup here.
  addEventListener('blur', () => held.forEach((_, code) => release(code)), { signal });
}

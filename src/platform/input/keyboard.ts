import { ARROWS } from '../../core/cell';
import type { Input } from '../../core/contract/controls';
import { cellOf } from './touch';

export type Shortcut = 'undo' | 'redo' | 'hint' | 'pause';

export interface KeyListener {
  /** The keys that the game takes, which win over shortcuts. `Shift+ArrowUp` takes that key only with Shift. */
  keys(): readonly string[];
  input(input: Input): void;
  shortcut(name: Shortcut): void;
  /** An arrow that nothing wanted: a way into the board. */
  enterBoard(): void;
}

const PLAIN: Readonly<Record<string, Shortcut>> = { u: 'undo', r: 'redo', h: 'hint', p: 'pause', Escape: 'pause' };

export const nameOf = ({ key }: KeyboardEvent): string => (key.length === 1 ? key.toLowerCase() : key);

/** An on-screen keyboard may give no code. */
const codeOf = (event: KeyboardEvent): string => event.code || nameOf(event);

function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const key = nameOf(event);
  if (!event.ctrlKey && !event.metaKey) return PLAIN[key];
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
    const [name, shortcut] = [nameOf(event), shortcutOf(event)];
    const key = listener.keys().find((taken) => taken === name || (event.shiftKey && taken === `Shift+${name}`));
    if (key && !event.ctrlKey && !event.metaKey) {
      held.set(codeOf(event), key);
      if (!event.repeat) listener.input({ kind: 'key', key, down: true, cell: cellOf(event.target) });
    } else if (shortcut) {
      if (!event.repeat || shortcut === 'undo' || shortcut === 'redo') listener.shortcut(shortcut);
    } else if (Object.hasOwn(ARROWS, name) && !event.metaKey) listener.enterBoard();
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => release(codeOf(event)), { signal });
  // A key let go in another window never sends its keyup here.
  addEventListener('blur', () => held.forEach((_, code) => release(code)), { signal });
}

import { useEffect } from 'preact/hooks';
import * as t from '../../../locales/keys';
import { capOf, learnLayout } from '../../../platform/input/key-caps';

function describeKey(name: string): string {
  const cap = capOf(name);
  if (cap === ' ') return t.name({ key: 'Space' });
  // The capital of ß is two letters, which is not what its key shows.
  const capital = cap.toUpperCase();
  return t.name({ key: capital.length === 1 ? capital : cap });
}

/** Keys as this keyboard shows them: "↑ or X". */
export const describeKeys = (names: readonly string[]): string =>
  names.map(describeKey).reduce((first, second) => t.either({ first, second }));

/** Asks for the layout each time that keys come on show, since the player may have changed it. */
export function useKeyboardLayout(): void {
  useEffect(() => void learnLayout(), []);
}

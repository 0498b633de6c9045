import { signal } from '@preact/signals';
import type { Mover } from '../../../app/two/mover';
import type { Partner } from '../../../app/two/partner';

export type End = Partner | Mover;

/** The other phone, once joined. It is kept here so that the link outlives any one screen. */
export const joined = signal<End | undefined>(undefined);

/** Ends the present link, if there is one, and takes up another. */
export function join(next: End | undefined): void {
  if (joined.peek() !== next) joined.peek()?.link.close();
  joined.value = next;
}

// The other phone is told at once, and need not wait for the silence.
addEventListener('pagehide', () => joined.peek()?.link.close());

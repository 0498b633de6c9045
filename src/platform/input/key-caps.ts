import { signal } from '@preact/signals';
import { optional } from '../../core/optional';
import { labelOf, latinNameOf, placeOf } from './key-names';

/** The Keyboard Map API, which only Chromium has. */
interface NavigatorWithLayout extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each place of this keyboard, as far as is known. */
const caps = signal<ReadonlyMap<string, string>>(new Map());

function learn(code: string, key: string): void {
  const cap = latinNameOf({ code, key, shiftKey: false });
  if (code && /^\S$/u.test(cap) && caps.peek().get(code) !== cap) caps.value = new Map(caps.peek()).set(code, cap);
}

/** In a browser that cannot tell the layout, each key that is pressed tells of itself. */
export function learnCap(event: KeyboardEvent): void {
  if (!event.shiftKey && !event.altKey && !event.ctrlKey && !event.metaKey) learn(event.code, event.key);
}

/** Asks the browser for the layout. It may refuse, as it does in a frame. */
export async function learnLayout(): Promise<void> {
  const layout = await optional((navigator as NavigatorWithLayout).keyboard?.getLayoutMap());
  layout?.forEach((key, code) => learn(code, key));
}

/** What is printed on the key of that name, with a letter in lower case. */
export const capOf = (name: string): string => caps.value.get(placeOf(name) ?? '') ?? labelOf(name);

import { fail } from '../core/result';
import { withRetries } from '../platform/device/retry';
import type { Language } from '../text/languages';
import { setLocale } from '../text/locale';
import { addMessages, type Bundle } from '../text/messages';

declare const BUILD_ID: string;

/** `first`, `later` or a game's id. `scripts/words.js` says what each holds. */
type BundleName = string;

const files = new Map<string, Promise<Bundle>>();
const loaded = new Set<BundleName>();
let language: Language | undefined;
let lastChange = 0;

export const currentLanguage = (): Language | undefined => language;

function fetchBundle(tag: string, name: BundleName): Promise<Bundle> {
  const url = `assets/${tag}.${name}.${BUILD_ID}.json`;
  const file: Promise<Bundle> = files.get(url) ?? withRetries(async () => (await fetch(url)).json());
  files.set(url, file);
  return file.catch(() => {
    files.delete(url);
    return fail('notFetched');
  });
}

/** Makes a bundle's messages usable, in this language and any later one. Outside a browser, no language is ever set. */
export async function loadWords(name: BundleName): Promise<void> {
  while (language && !loaded.has(name)) {
    const { tag } = language;
    const bundle = await fetchBundle(tag, name);
    if (tag !== language.tag) continue;
    addMessages(bundle);
    loaded.add(name);
  }
}

/** Changes every word at once, or none if they cannot all be fetched. False if a later change has overtaken it. */
export async function setLanguage(next: Language): Promise<boolean> {
  const change = ++lastChange;
  let bundles: Bundle[] = [];
  // Another bundle may have been loaded meanwhile.
  while (next.tag !== language?.tag && bundles.length < loaded.size) {
    bundles = await Promise.all([...loaded].map((name) => fetchBundle(next.tag, name)));
  }
  if (change !== lastChange) return false;
  language = next;
  setLocale(next.locale);
  bundles.forEach(addMessages);
  return true;
}

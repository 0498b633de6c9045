import NAMES from '../locales/languages.json';

/** Each language's tag, and its own name for itself. */
export const LANGUAGES: Readonly<Record<string, string>> = NAMES;

export interface Language {
  /** One of `LANGUAGES`. */
  readonly tag: string;
  /** The device's own form of it, such as `es-MX`, if it lists one. */
  readonly locale: string;
}

const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();

/** The language that was chosen, or else the first of the device's that there is, or else English. */
export function languageFor(chosen: string | undefined, device: readonly string[]): Language {
  const tags = Object.keys(LANGUAGES);
  const wanted = [chosen ?? '', ...device].map((asked) => tags.find((tag) => baseOf(tag) === baseOf(asked)));
  const tag = wanted.find(Boolean) ?? 'en';
  // Linux may add a variant that `Intl` refuses, as in `en-US@posix`.
  const regional = device.find((asked) => baseOf(asked) === baseOf(tag))?.split(/[@_.]/)[0];
  return { tag, locale: regional ?? (tag === 'en' ? 'en-GB' : tag) };
}

/** Whose conventions numbers, dates, plurals and lists follow. Outside a browser it stays as it is here. */
let locale = 'en-GB';
const formatters = new Map<string, unknown>();

export function setLocale(tag: string): void {
  if (tag !== locale) formatters.clear();
  locale = tag;
}

export const currentLocale = (): string => locale;

/** One of `Intl`'s formatters, in the present locale. Each is slow to make, so it is kept. */
export function formatter<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
  options?: Options,
): Formatter {
  const key = Kind.name + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Formatter;
}

/** A page's first formatters take tens of milliseconds to make, which would otherwise delay its first move. */
export function prepareFormatters(): void {
  formatter(Intl.NumberFormat);
  formatter(Intl.PluralRules);
  formatter(Intl.ListFormat);
}

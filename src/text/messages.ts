import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';
import { ENGLISH } from '../locales/compiled';
import { currentLocale, formatter } from './locale';

/** Some of a language's messages, by their ids, with null for the others. */
export type Bundle = readonly (CompiledMessage | null)[];

// The command line and the unit tests speak English, and fetch nothing.
const messages = (import.meta.env.SSR ? [...ENGLISH] : []) as CompiledMessage[];

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_, options) => formatter(Intl.NumberFormat, options),
    getPluralRules: (_, options) => formatter(Intl.PluralRules, options),
    getDateTimeFormat: (_, options) => formatter(Intl.DateTimeFormat, options),
  },
};

export function addMessages(bundle: Bundle): void {
  bundle.forEach((text, id) => (messages[id] = text ?? messages[id]));
}

/** The words depend on the moment of the call, so a module keeps this function and never what it returns. */
/* @__NO_SIDE_EFFECTS__ */
export function message(id: number): (values?: object) => string {
  return (values) => format(messages[id], currentLocale(), values as FormatValues, OPTIONS) as string;
}

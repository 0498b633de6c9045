import { fail } from '../core/result';
import * as t from '../locales/app';
import { loadWords } from './words';

/** A part of the app that is fetched when wanted, with its words. After a first visit that was cut short, it may not be there. */
export async function fetched<Part>(loading: Promise<Part>, words = ['home', 'more']): Promise<Part> {
  return (await Promise.all([loading, ...words.map(loadWords)]).catch(() => fail('notFetched')))[0];
}

/** An error in words, which are themselves fetched only once there is one. */
export const explain = (error: unknown): Promise<string> =>
  fetched(import('../text/problems')).then(
    ({ describeError }) => describeError(error),
    () => t.notFetched(),
  );

import { type Problem, problemOf } from '../core/result';
import * as shared from '../locales/errors';

const games = import.meta.glob<object>('../games/*/locales/errors.ts', { eager: true });

/** A problem in words, from its game's own catalogue of errors or the shared one. */
export function describeProblem({ code, values = {}, game }: Problem): string {
  const catalogue = (game ? games[`../games/${game}/locales/errors.ts`] : shared) as Record<
    string,
    (values: object) => string
  >;
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? describeProblem(value) : value,
  ]);
  return catalogue[code](Object.fromEntries(worded));
}

export const describeError = (error: unknown): string => describeProblem(problemOf(error));

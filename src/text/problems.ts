import type { Problem } from '../core/result';
import * as shared from '../locales/errors';

/** A problem in words. `errorsOf` gives a game's own catalogue of errors. */
export function formatProblem({ code, values = {}, game }: Problem, errorsOf: (game: string) => object): string {
  const catalogue = (game ? errorsOf(game) : shared) as Record<string, (values: object) => string>;
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? formatProblem(value, errorsOf) : value,
  ]);
  return catalogue[code](Object.fromEntries(worded));
}

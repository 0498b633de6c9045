import type * as messages from '../locales/errors';

/** Why something failed, as a code with its values. `text/problems.ts` turns it into words. */
export interface Problem {
  readonly code: string;
  readonly values?: Readonly<Record<string, string | number | boolean | Problem>>;
  /** The game whose catalogue has the code, unless it is a shared one. */
  readonly game?: string;
}

export interface Failure {
  readonly ok: false;
  readonly cause: Problem;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** Where a message takes any text, another problem may stand for it. */
type ValuesOf<Message> = Message extends () => string
  ? []
  : Message extends (values: infer Values) => string
    ? [{ [Name in keyof Values]: Values[Name] | (string extends Values[Name] ? Problem : never) }]
    : never;

type Err<Catalogue> = <Code extends keyof Catalogue & string>(
  code: Code,
  ...values: ValuesOf<Catalogue[Code]>
) => Failure;

/** Makes an `err` whose codes and values are checked against a catalogue, without loading its words. */
export const errorsFrom =
  <Catalogue>(game?: string): Err<Catalogue> =>
  (code, ...[values]) => ({ ok: false, cause: { code, values: values as Problem['values'], game } });

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const err = errorsFrom<typeof messages>();

export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new ProblemError(result.cause);
  return result.value;
}

/** Throws what `err` would return. */
export const fail: <Code extends keyof typeof messages>(
  code: Code,
  ...values: ValuesOf<(typeof messages)[Code]>
) => never = (code, ...values) => unwrap<never>(err(code, ...values));

/** What a caught error stands for. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  return err('unexpected', { detail: error instanceof Error ? error.message : String(error) }).cause;
}

/** Someone's text as a value in a problem, cut short so that it cannot swamp the cause. */
export const excerpt = (text: string): string => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

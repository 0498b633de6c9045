/** A value, or the reason there is none, as a sentence that a player can read. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface Failure {
  readonly ok: false;
  readonly cause: string;
}

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const err = (cause: string): Failure => ({ ok: false, cause });

/** For results that only a bug or a damaged record can spoil. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.cause);
  return result.value;
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

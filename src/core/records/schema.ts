import * as v from 'valibot';
import { ok, type Result, err } from '../result';

const LAST_DATE = 253_402_300_799_999;

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, up to the end of the year 9999. */
export const Instant = v.pipe(Count, v.maxValue(LAST_DATE));
export const MatchCode = v.pipe(v.string(), v.regex(/^\d{6}$/));
export const Day = v.pipe(v.string(), v.isoDate());
/** A bigint as decimal text, since JSON and database indexes take none. */
export const Score = v.pipe(v.string(), v.regex(/^-?\d{1,2000}$/));
export const ShortText = v.pipe(v.string(), v.maxLength(1000));
export const SetupText = v.pipe(v.string(), v.regex(/^[ -~]{0,5000}$/));

/** Checks something from outside, and names the first field that is wrong. */
export function check<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Result<Value> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return ok(result.output);
  const field = v.getDotPath(result.issues[0]);
  return field ? err('wrongField', { field: field.slice(0, 60) }) : err('notARecord');
}

export type Upgrade = (stored: Record<string, unknown>) => Record<string, unknown>;

/** Brings a record up to date, one format at a time: `steps[0]` turns format 1 into 2. Undefined if it is newer. */
export function upgrade(stored: unknown, steps: readonly Upgrade[]): unknown {
  if (!v.is(v.looseObject({ format: v.pipe(Count, v.minValue(1)) }), stored)) return stored ?? null;
  const format = steps.length + 1;
  if (stored.format >= format) return stored.format === format ? stored : undefined;
  return {
    ...steps.slice(stored.format - 1).reduce<Record<string, unknown>>((record, step) => step(record), stored),
    format,
  };
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// All that one phone may say to another. `docs/internals/two.md` has the order in which it is said.
import * as v from 'valibot';
import { LARGEST_BACKUP_MB } from '../exchange/backup';
import { Count, Id, parseJson, SetupText } from '../records/schema';
import { FORMATS, SEATS } from './round';

/** In characters, or in bytes for a piece of a backup. Every browser carries this much. */
export const LARGEST_MESSAGE = 16_000;
export const ACTIONS_AT_ONCE = 200;
const MOST_BACKUP_FILES = 4;

const Seat = v.picklist(SEATS);
const Action = v.pipe(v.string(), v.regex(/^[!-~]{1,40}$/));
const FileSize = v.pipe(Count, v.minValue(1), v.maxValue(LARGEST_BACKUP_MB * 2 ** 20));

const Message = v.variant('type', [
  v.object({ type: v.literal('ping') }),
  v.object({
    type: v.literal('hello'),
    name: v.pipe(v.string(), v.maxLength(1000)),
    /** The rounds that this phone last played live, and its seat in them. */
    last: v.optional(v.object({ series: Id, seat: Seat })),
  }),
  /** The latest round of a series that both know, and how many actions of each seat this phone has in it. */
  v.object({ type: v.literal('have'), number: Count, counts: v.tuple([Count, Count]), isOver: v.boolean() }),
  v.object({ type: v.literal('ask'), after: Count, game: Id, format: v.picklist(FORMATS), first: Seat }),
  v.object({ type: v.literal('deal'), series: Id, number: Count, game: Id, setup: SetupText }),
  v.object({ type: v.literal('moves'), actions: v.pipe(v.array(Action), v.maxLength(ACTIONS_AT_ONCE)) }),
  v.object({ type: v.literal('here'), isHere: v.boolean() }),
  /** The files' bytes follow. */
  v.object({
    type: v.literal('backup'),
    sizes: v.pipe(v.array(FileSize), v.minLength(1), v.maxLength(MOST_BACKUP_FILES)),
  }),
  v.object({ type: v.literal('got'), bytes: Count }),
]);

export type Message = v.InferOutput<typeof Message>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

export function parseMessage(text: string): Message | undefined {
  const result = text.length <= LARGEST_MESSAGE ? v.safeParse(Message, parseJson(text)) : undefined;
  return result?.success ? result.output : undefined;
}

type Standing = MessageOf<'have'>;

/**
 * Whether two records of one series can be brought level. Each phone saves an action before it sends it, and only seat 0
 * deals, so anything else means that one was put back by a backup.
 */
export function canResume(dealer: Standing, other: Standing): boolean {
  if (dealer.number !== other.number) return dealer.number === other.number + 1;
  return dealer.counts[0] >= other.counts[0] && other.counts[1] >= dealer.counts[1];
}

// The two codes that join two phones: an invitation, and the reply to it.
import * as v from 'valibot';
import { Count, check, Id, MatchCode, parseJson } from '../records/schema';
import { err, type Result } from '../result';
import { Endpoint } from './endpoint';
import { INVITATION_VERSION, pack, unpack } from './link-code';

/** Raise it whenever a message or a round's rules change: two phones join only if theirs are the same. */
const PROTOCOL = 1;

const Invitation = v.object({
  /** A reply has its invitation's. */
  id: Id,
  isReply: v.boolean(),
  /** The game to begin with, and a match of it to fall back on. Without it, the phones join to move a backup. */
  play: v.optional(v.object({ game: Id, digits: MatchCode })),
  endpoint: Endpoint,
});
export type Invitation = v.InferOutput<typeof Invitation>;

export const formatInvitation = (invitation: Invitation, protocol = PROTOCOL): string =>
  pack(JSON.stringify({ protocol, ...invitation }), INVITATION_VERSION);

export const isInvitation = (code: string): boolean => code.startsWith(String(INVITATION_VERSION));

export function parseInvitation(code: string): Result<Invitation> {
  const text = unpack(code, INVITATION_VERSION);
  if (!text.ok) return text;
  const fields = parseJson(text.value);
  if (!v.is(v.looseObject({ protocol: Count }), fields)) return err('newerLink');
  if (fields.protocol !== PROTOCOL) return err(fields.protocol > PROTOCOL ? 'updateThisPhone' : 'updateOtherPhone');
  return check(Invitation, fields);
}

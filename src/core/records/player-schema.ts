import * as v from 'valibot';
import { Id, Instant, ShortText } from './schema';

export const Player = v.object({
  id: Id,
  name: v.pipe(ShortText, v.nonEmpty()),
  created: Instant,
  /** When the name was last chosen; 0 for a first visit's "Player 1". */
  named: Instant,
  /** When the settings were last changed. It dates any setting that `edited` does not list. */
  tuned: Instant,
  /** When each of `last`, `removed`, `settings.KEY` and `current.GAME` last changed. */
  edited: v.optional(v.record(ShortText, Instant)),
  settings: v.record(ShortText, ShortText),
  /** The ordinary play in each game. */
  current: v.record(Id, Id),
  /** The play opened last, of any kind. */
  last: v.optional(Id),
  /** The ids of players who have been merged into this one. */
  aliases: v.array(Id),
  /** When the player was deleted. Their records stay for a while, so that it can be undone. */
  removed: v.optional(Instant),
});
export type Player = v.InferOutput<typeof Player>;

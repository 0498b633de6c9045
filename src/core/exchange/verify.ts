import type { Search } from '../contract/coach';
import type { Game } from '../contract/game';
import { type MoveHistory, replaying } from '../engine/replay';
import { gameAt } from '../records/restore';
import { modeFor, resultOf, type Side } from '../records/summary';
import { err, ok, type Result } from '../result';
import type { SharePayload } from './link';

/** A link is tiny beside the work that it can ask for. This is about five times a Blocks game of 10,000 pieces. */
export const MOST_SHARED_MOVES = 200_000;

/** A play's length, where a move that stands for many counts as that many. */
export const workIn = ({ rules }: Game, { log }: MoveHistory): number =>
  log.reduce((sum, { move }) => sum + (rules.movesIn?.(move) ?? 1), 0);

/** What a link proves once its moves have been replayed. */
export interface VerifiedShare {
  readonly mode: string;
  readonly state: unknown;
  readonly sender: Side;
}

export function* verifyShare(latest: Game, payload: SharePayload): Search<Result<VerifiedShare>> {
  const { edition, history, isOwn, claim, player, name, play, helped, hinted, practice } = payload;
  const game = gameAt(latest, edition);
  if (!game) return edition > latest.rules.edition ? err('newerRules') : err('unknownRules');
  if (workIn(game, history) > MOST_SHARED_MOVES) return err('tooManyMoves', { limit: MOST_SHARED_MOVES });
  const end = yield* replaying(game.rules, history);
  if (!end.ok) return end;
  const { state } = end.value;
  const result = claim ?? resultOf(game.rules.status(state));
  const sender = { player, name, play, helped, hinted, practice, ...result, verified: !claim };
  return ok({ mode: modeFor(game, state, isOwn ? history.setup : undefined), state, sender });
}

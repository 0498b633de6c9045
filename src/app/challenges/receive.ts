import { type VerifiedShare, type SharePayload, parseShare, verifyShare } from '../../core/exchange/link';
import { type ChallengeResult, challengeResultOf, type PlayResult, sideOf } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import { addDuel } from '../../platform/storage/play-store';
import { type LoadedGame, loadGameAndView } from '../games';
import type { Services } from '../../ui/services';

export interface Received extends VerifiedShare {
  readonly kit: LoadedGame;
  readonly payload: SharePayload;
  /** Where it answers a challenge from this device. */
  readonly duel: ChallengeResult | undefined;
}

const isSame = (a: PlayResult, b: PlayResult): boolean => a.outcome === b.outcome && a.score === b.score;

/** The challenger's side comes from this device's own record, never from the link. */
async function duelFor(
  { library, roster, clock }: Services,
  { answers, game, line }: SharePayload,
  { sender }: VerifiedShare,
): Promise<ChallengeResult | undefined> {
  const found = answers && sender.outcome !== 'playing' ? await library.open(answers.play) : undefined;
  if (!answers || !found?.ok) return undefined;
  const { summary, play } = found.value;
  if (!summary.finish || summary.game !== game || play.setup !== line.setup || summary.player === sender.player)
    return undefined;
  // After an undo, the line that was shared may be a later finish than the first.
  const shared = summary.outcome !== 'playing' && isSame(summary, answers.standing) ? summary : summary.finish;
  return challengeResultOf(summary, [sideOf(summary, roster.nameOf(summary.player), shared), sender], clock.date());
}

/** Checks a link by replaying it. Only a sound answer to a challenge from this device stores anything. */
export async function receive(services: Services, code: string): Promise<Received> {
  const payload = unwrap(parseShare(code));
  const kit = await loadGameAndView(payload.game);
  const share = unwrap(verifyShare(kit.game, payload));
  const duel = await duelFor(services, payload, share);
  if (duel) services.saver.add(`duel ${duel.id}`, () => services.database.write(['duels'], (tx) => addDuel(tx, duel)));
  return { ...share, kit, payload, duel };
}

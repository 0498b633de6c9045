import { type Delivery, type Parcel, parseParcel, verifyParcel } from '../../core/exchange/link';
import { type Duel, duelOf, type Standing, sideOf } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import { addDuel } from '../../platform/storage/play-store';
import { type Kit, loadKit } from '../games';
import type { Services } from '../../ui/services';

export interface Received extends Delivery {
  readonly kit: Kit;
  readonly parcel: Parcel;
  /** Where it answers a challenge from this device. */
  readonly duel: Duel | undefined;
}

const isSame = (a: Standing, b: Standing): boolean => a.outcome === b.outcome && a.score === b.score;

/** The challenger's side comes from this device's own record, never from the link. */
async function duelFor(
  { library, roster, clock }: Services,
  { answers, game, line }: Parcel,
  { sender }: Delivery,
): Promise<Duel | undefined> {
  const found = answers && sender.outcome !== 'playing' ? await library.open(answers.play) : undefined;
  if (!answers || !found?.ok) return undefined;
  const { summary, play } = found.value;
  if (!summary.finish || summary.game !== game || play.setup !== line.setup || summary.player === sender.player)
    return undefined;
  // After an undo, the line that was shared may be a later finish than the first.
  const shared = summary.outcome !== 'playing' && isSame(summary, answers.standing) ? summary : summary.finish;
  return duelOf(summary, [sideOf(summary, roster.nameOf(summary.player), shared), sender], clock.date());
}

/** Checks a link by replaying it. Only a sound answer to a challenge from this device stores anything. */
export async function receive(services: Services, code: string): Promise<Received> {
  const parcel = unwrap(parseParcel(code));
  const kit = await loadKit(parcel.game);
  const delivery = unwrap(verifyParcel(kit.game, parcel));
  const duel = await duelFor(services, parcel, delivery);
  if (duel) services.saver.add(`duel ${duel.id}`, () => services.database.write(['duels'], (tx) => addDuel(tx, duel)));
  return { ...delivery, kit, parcel, duel };
}

import { type Change, chunkAt, judgeChange, type StoredPlay } from '../../core/records/change';
import { type ChallengeResult, readSummary, type Summary } from '../../core/records/summary';
import { type Database, type StoreName, startingWith, type Transaction } from './database';
import { noteFinish } from './result-store';

export const PLAY_STORES: StoreName[] = ['plays', 'bodies', 'chunks'];
const CHANGE_STORES: StoreName[] = [...PLAY_STORES, 'duels', 'results'];

async function getPlay<Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
  id: string,
): Promise<StoredPlay | undefined> {
  const [summary, body, chunks] = await Promise.all([
    tx.objectStore('plays').get(id),
    tx.objectStore('bodies').get(id),
    tx.objectStore('chunks').getAll(startingWith(id)),
  ]);
  return summary && { summary, setup: body?.setup, checkpoint: body?.checkpoint, chunks };
}

export function putPlay(
  tx: Transaction,
  { summary, setup, kept, chunks, checkpoint }: Omit<Change, 'base'>,
): Promise<unknown> {
  const { id } = summary;
  const [store, firstChunk] = [tx.objectStore('chunks'), chunkAt(kept)];
  return Promise.all([
    tx.objectStore('bodies').put({ id, setup, checkpoint }),
    tx.objectStore('plays').put(summary),
    store.delete(IDBKeyRange.bound([id, firstChunk + chunks.length], [id, []])),
    ...chunks.map((chunk, index) => store.put(chunk, [id, firstChunk + index])),
  ]);
}

/** Only the first answer to a challenge counts. */
export async function addDuel(tx: Transaction, duel: ChallengeResult): Promise<void> {
  const duels = tx.objectStore('duels');
  if (!(await duels.getKey(duel.id))) await duels.put(duel);
}

async function applyChange(tx: Transaction, change: Change): Promise<boolean> {
  const { summary, duel } = change;
  const stored = await tx.objectStore('plays').get(summary.id);
  const verdict = judgeChange(stored, change);
  if (verdict !== 'write') return verdict === 'skip';
  const isFirstFinish = summary.finish && !stored?.finish;
  await Promise.all([putPlay(tx, change), isFirstFinish && noteFinish(tx, summary), duel && addDuel(tx, duel)]);
  return true;
}

export const readPlay = (database: Database, id: string): Promise<StoredPlay | undefined> =>
  database.read(PLAY_STORES, (tx) => getPlay(tx, id));

/** False, with nothing written, if another tab has saved this play since. */
export const writeChange = (database: Database, change: Change): Promise<boolean> =>
  database.write(CHANGE_STORES, (tx) => applyChange(tx, change));

/** Lists pass over a damaged summary. History shows it, and a backup carries it. */
const soundSummaries = (stored: readonly unknown[]): Summary[] =>
  stored.flatMap((value) => {
    const summary = readSummary(value);
    return summary.ok ? [summary.value] : [];
  });

export async function readSummaries(database: Database, ids: readonly string[]): Promise<Summary[]> {
  return soundSummaries(
    await database.read(['plays'], (tx) => Promise.all(ids.map((id) => tx.objectStore('plays').get(id)))),
  );
}

/** A player's dailies, perhaps of one date; or their answers to one play. */
export async function findSummaries(
  database: Database,
  index: 'daily' | 'answer',
  ...parts: string[]
): Promise<Summary[]> {
  return soundSummaries(
    await database.read(['plays'], (tx) =>
      tx
        .objectStore('plays')
        .index(index)
        .getAll(startingWith(...parts)),
    ),
  );
}

import { type Change, chunkAt, continuesLog, copyOf, judgeChange, type StoredPlay } from '../../core/records/change';
import { soundSummaries } from '../../core/records/read';
import { type ChallengeResult, type Finish, isSameResult, type Summary } from '../../core/records/summary';
import { mergeChallengeResults } from '../../core/results/counting';
import { type Database, type StoreName, startingWith, type Transaction } from './database';
import { noteFinish } from './result-rows';

export const PLAY_STORES: StoreName[] = ['plays', 'bodies', 'chunks'];

export const readPlay = (database: Database, id: string): Promise<StoredPlay | undefined> =>
  database.read(PLAY_STORES, async (tx) => {
    const [summary, body, chunks] = await Promise.all([
      tx.objectStore('plays').get(id),
      tx.objectStore('bodies').get(id),
      tx.objectStore('chunks').getAll(startingWith(id)),
    ]);
    return summary && { summary, setup: body?.setup, checkpoint: body?.checkpoint, chunks };
  });

export function putPlay(tx: Transaction, change: Omit<Change, 'base' | 'head'>): Promise<unknown> {
  const { summary, setup, kept, chunks, checkpoint } = change;
  const { id } = summary;
  const store = tx.objectStore('chunks');
  const firstChunk = chunkAt(kept);
  return Promise.all([
    tx.objectStore('bodies').put({ id, setup, checkpoint }),
    tx.objectStore('plays').put(summary),
    store.delete(IDBKeyRange.bound([id, firstChunk + chunks.length], [id, []])),
    ...chunks.map((chunk, index) => store.put(chunk, [id, firstChunk + index])),
  ]);
}

export async function putChallengeResult(tx: Transaction, duel: ChallengeResult): Promise<void> {
  const duels = tx.objectStore('duels');
  await duels.put(mergeChallengeResults(await duels.get(duel.id), duel));
}

/** If another tab has saved the play since, it is `overtaken`; or `copied`, where it had moves that the other lacks. */
export type WriteOutcome = 'written' | 'overtaken' | 'copied';

const isSameFinish = (a: Finish, b: Finish): boolean => isSameResult(a, b) && a.stars === b.stars;

async function putChange(tx: Transaction, change: Change): Promise<WriteOutcome> {
  const { summary, duel, kept, head, chunks } = change;
  const stored = await tx.objectStore('plays').get(summary.id);
  const verdict = judgeChange(stored, change);
  if (verdict === 'conflict') {
    const storedLog = (await tx.objectStore('chunks').getAll(startingWith(summary.id))).join(' ');
    if (kept === summary.length || continuesLog(storedLog, [...head, ...chunks].join(' '))) return 'overtaken';
    await putChange(tx, copyOf(change));
    return 'copied';
  }
  if (verdict === 'write') {
    const isNewFinish = summary.finish && !(stored?.finish && isSameFinish(stored.finish, summary.finish));
    await Promise.all([
      putPlay(tx, change),
      isNewFinish && noteFinish(tx, summary),
      duel && putChallengeResult(tx, duel),
    ]);
  }
  return 'written';
}

/** One transaction saves the moves, the summary and any result that they have made. */
export const writeChange = (database: Database, change: Change): Promise<WriteOutcome> =>
  database.write([...PLAY_STORES, 'duels', 'results'], (tx) => putChange(tx, change));

/** Every player's plays of one start. */
export const readPlaysOf = (database: Database, setup: string, except?: string): Promise<Summary[]> =>
  database
    .read(['plays', 'bodies'], async (tx) => {
      const ids = await tx.objectStore('bodies').index('setup').getAllKeys(setup);
      return Promise.all(ids.filter((id) => id !== except).map((id) => tx.objectStore('plays').get(id)));
    })
    .then(soundSummaries);

/** The plays whose keys in one index are in a range. */
export const readIndexed = (
  database: Database,
  index: 'daily' | 'stop' | 'postcard' | 'outcome',
  range: IDBKeyRange,
): Promise<Summary[]> =>
  database.read(['plays'], (tx) => tx.objectStore('plays').index(index).getAll(range)).then(soundSummaries);

/** Those that are missing are left out. */
export const readSetups = (database: Database, ids: readonly string[]): Promise<string[]> =>
  database.read(['bodies'], async (tx) => {
    const bodies = await Promise.all(ids.map((id) => tx.objectStore('bodies').get(id)));
    return bodies.flatMap((body) => body?.setup ?? []);
  });

/** A player's plays in one mode that have moved on since an instant. */
export async function readPlaysSince(
  database: Database,
  { player, game, mode }: Pick<Summary, 'player' | 'game' | 'mode'>,
  since: number,
): Promise<Summary[]> {
  const range = IDBKeyRange.bound([player, game, since], [player, game, []]);
  const stored = await database.read(['plays'], (tx) => tx.objectStore('plays').index('gameHistory').getAll(range));
  return soundSummaries(stored.filter((play) => play.mode === mode));
}

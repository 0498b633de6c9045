import type { BackupPhoto } from '../../core/exchange/backup';
import { fromBase64, toBase64 } from '../../core/exchange/bytes';
import { chunksOf, type StoredPlay } from '../../core/records/change';
import { type UserData, type LocalUserData, type Merge, planMerge } from '../../core/exchange/merge';
import { readRecord } from '../../core/records/restore';
import type { Database, Transaction } from './database';
import { putPlay } from './play-store';
import { getPlayers } from './player-store';
import { erasePlayer, getDuels, PLAYER_STORES } from './record-store';

const WRITE_BATCH = 250;

/** Everything, with plays exactly as they are stored, damaged or not. */
export interface Contents extends Omit<UserData, 'plays'> {
  readonly plays: ReadonlyMap<string, StoredPlay>;
}

async function getStoredPlays<Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
): Promise<Map<string, StoredPlay>> {
  const chunkStore = tx.objectStore('chunks');
  const [summaries, bodies, keys, texts] = await Promise.all([
    tx.objectStore('plays').getAll(),
    tx.objectStore('bodies').getAll(),
    chunkStore.getAllKeys(),
    chunkStore.getAll(),
  ]);
  const setups = new Map(bodies.map(({ id, setup }) => [id, setup]));
  const plays = new Map(
    summaries.map((summary) => [summary.id, { summary, setup: setups.get(summary.id), chunks: [] as string[] }]),
  );
  keys.forEach(([id], index) => plays.get(id)?.chunks.push(texts[index]));
  return plays;
}

async function getContents<Mode extends IDBTransactionMode>(tx: Transaction<Mode>): Promise<Contents> {
  const [players, duels, stored, plays] = await Promise.all([
    getPlayers(tx),
    getDuels(tx),
    tx.objectStore('photos').getAll(),
    getStoredPlays(tx),
  ]);
  const photos = stored.map(
    ({ player, at, bytes }): BackupPhoto => ({
      player,
      at,
      type: 'image/jpeg',
      base64: toBase64(new Uint8Array(bytes)),
    }),
  );
  return { players, duels, photos, plays };
}

export const readContents = (database: Database): Promise<Contents> => database.read(PLAYER_STORES, getContents);

export function holdingsOf({ plays, ...rest }: Contents): LocalUserData {
  const records = [...plays.values()].map(readRecord).flatMap((record) => (record.ok ? [record.value] : []));
  return { ...rest, plays: records, playIds: new Set(plays.keys()) };
}

async function putMerge(tx: Transaction, merge: Merge, onProgress: (fraction: number) => void): Promise<void> {
  for (const player of merge.unused) await erasePlayer(tx, player);
  await Promise.all([
    merge.plays.length > 0 && tx.objectStore('results').clear(),
    ...merge.players.map((player) => tx.objectStore('players').put(player)),
    ...merge.duels.map((duel) => tx.objectStore('duels').put(duel)),
    ...merge.photos.map(({ base64, ...photo }) =>
      tx.objectStore('photos').put({ ...photo, bytes: fromBase64(base64)?.buffer ?? new ArrayBuffer(0) }),
    ),
  ]);
  for (let start = 0; start < merge.plays.length; start += WRITE_BATCH) {
    const batch = merge.plays.slice(start, start + WRITE_BATCH).map(({ record }) => record);
    await Promise.all(
      batch.map(({ summary, line }) =>
        putPlay(tx, { summary, setup: line.setup, kept: 0, chunks: chunksOf(line.log) }),
      ),
    );
    onProgress(start / merge.plays.length);
  }
}

/** Plans again inside the transaction, since another tab may have played on while the player read the preview. */
export const importHoldings = (
  database: Database,
  incoming: UserData,
  merged: ReadonlySet<string>,
  onProgress: (fraction: number) => void,
): Promise<Merge> =>
  database.write(PLAYER_STORES, async (tx) => {
    const merge = planMerge(holdingsOf(await getContents(tx)), incoming, merged);
    await putMerge(tx, merge, onProgress);
    return merge;
  });

import type { BackupPhoto } from '../../core/exchange/backup';
import { fromBase64, toBase64 } from '../../core/exchange/bytes';
import { CHUNK, type StoredPlay } from '../../core/records/change';
import { type Merge, planMerge } from '../../core/exchange/merge';
import type { LocalUserData, UserData } from '../../core/exchange/user-data';
import type { Player } from '../../core/records/player';
import { readRecord, soundPlayers } from '../../core/records/read';
import { givenTo } from '../../core/records/summary';
import { type Database, type StoreName, startingWith, type Transaction } from './database';
import { PLAY_STORES, putPlay } from './play-store';
import { noteKey } from './player-store';
import { getChallengeResults } from './result-store';

const WRITE_BATCH = 250;
const PLAYER_STORES: StoreName[] = [...PLAY_STORES, 'players', 'photos', 'duels', 'results', 'meta'];
const CHUNK_TEXT = new RegExp(`[^ ]+(?: [^ ]+){0,${CHUNK - 1}}`, 'g');

/** Everything, with plays exactly as they are stored, damaged or not. */
interface Contents extends Omit<UserData, 'plays'> {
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
    tx.objectStore('players').getAll().then(soundPlayers),
    getChallengeResults(tx),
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

export function userDataOf({ plays, ...rest }: Contents): LocalUserData {
  const records = [...plays.values()].map(readRecord).flatMap((record) => (record.ok ? [record.value] : []));
  return { ...rest, plays: records, playIds: new Set(plays.keys()) };
}

async function deletePlayer(tx: Transaction, player: string): Promise<void> {
  const ids = await tx.objectStore('plays').index('history').getAllKeys(startingWith(player));
  await Promise.all([
    tx.objectStore('players').delete(player),
    tx.objectStore('photos').delete(player),
    tx.objectStore('results').clear(),
    tx.objectStore('meta').delete(IDBKeyRange.bound(noteKey(player, ''), noteKey(player, '\uffff'))),
    ...ids.flatMap((id) => [
      tx.objectStore('plays').delete(id),
      tx.objectStore('bodies').delete(id),
      tx.objectStore('chunks').delete(startingWith(id)),
    ]),
  ]);
}

/** Erases a player for good, with all of their plays and what was tallied of those. */
export const erasePlayer = (database: Database, player: string): Promise<void> =>
  database.write(PLAYER_STORES, async (tx) => {
    const ids = new Set(await tx.objectStore('plays').index('history').getAllKeys(startingWith(player)));
    const duels = (await getChallengeResults(tx)).filter(({ sides }) => sides.some(({ play }) => ids.has(play)));
    await Promise.all(duels.map(({ id }) => tx.objectStore('duels').delete(id)));
    await deletePlayer(tx, player);
  });

/** Gives one player's plays and photo to another, and drops the first. */
export const joinPlayers = (database: Database, from: string, into: Player): Promise<void> =>
  database.write(PLAYER_STORES, async (tx) => {
    const plays = tx.objectStore('plays');
    const photos = tx.objectStore('photos');
    const [summaries, photo] = await Promise.all([plays.index('history').getAll(startingWith(from)), photos.get(from)]);
    await Promise.all(summaries.map((summary) => plays.put(givenTo(summary, into.id))));
    if (photo && !(await photos.count(into.id))) await photos.put({ ...photo, player: into.id });
    await tx.objectStore('players').put(into);
    await deletePlayer(tx, from);
  });

async function putMerge(tx: Transaction, merge: Merge, onProgress: (fraction: number) => void): Promise<void> {
  for (const player of merge.unused) await deletePlayer(tx, player);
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
      batch.map(({ summary, setup, log }) =>
        putPlay(tx, { summary, setup, kept: 0, chunks: log.match(CHUNK_TEXT) ?? [] }),
      ),
    );
    onProgress(start / merge.plays.length);
  }
}

/** Plans again inside the transaction, since another tab may have played on while the player read the preview. */
export const importUserData = (
  database: Database,
  incoming: UserData,
  agreed: ReadonlySet<string>,
  onProgress: (fraction: number) => void,
): Promise<Merge> =>
  database.write(PLAYER_STORES, async (tx) => {
    const merge = planMerge(userDataOf(await getContents(tx)), incoming, agreed);
    await putMerge(tx, merge, onProgress);
    return merge;
  });

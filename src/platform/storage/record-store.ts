import { ChallengeResult, isOwnPosition, readSummary, type Summary } from '../../core/records/summary';
import { check } from '../../core/records/schema';
import { type Database, type StoreName, startingWith, type Transaction } from './database';
import { PLAY_STORES } from './play-store';

export const PLAYER_STORES: StoreName[] = [...PLAY_STORES, 'players', 'photos', 'duels', 'results'];

/** A line of History. The summary is missing when it is damaged. */
export interface HistoryEntry {
  readonly id: string;
  readonly summary: Summary | undefined;
}

/** A player's latest plays, of one game or all, less deals that were never touched. */
export const readHistory = (
  database: Database,
  player: string,
  game: string | undefined,
  limit: number,
): Promise<HistoryEntry[]> =>
  database.read(['plays'], async (tx) => {
    const index = tx.objectStore('plays').index(game ? 'gameHistory' : 'history');
    const entries: HistoryEntry[] = [];
    let cursor = await index.openCursor(game ? startingWith(player, game) : startingWith(player), 'prev');
    for (; cursor && entries.length < limit; cursor = await cursor.continue()) {
      const read = readSummary(cursor.value);
      const isUntouched = read.ok && read.value.length === 0 && !read.value.finish && !isOwnPosition(read.value.mode);
      if (!isUntouched) entries.push({ id: cursor.primaryKey, summary: read.ok ? read.value : undefined });
    }
    return entries;
  });

export const getDuels = async <Mode extends IDBTransactionMode>(tx: Transaction<Mode>): Promise<ChallengeResult[]> =>
  (await tx.objectStore('duels').getAll()).filter((duel) => check(ChallengeResult, duel).ok);

export const readDuels = (database: Database): Promise<ChallengeResult[]> => database.read(['duels'], getDuels);

/** Erases a player and all of their plays, for good. */
export async function erasePlayer(tx: Transaction, player: string): Promise<void> {
  const ids = await tx.objectStore('plays').index('history').getAllKeys(startingWith(player));
  await Promise.all([
    tx.objectStore('players').delete(player),
    tx.objectStore('photos').delete(player),
    tx.objectStore('results').clear(),
    ...ids.flatMap((id) => [
      tx.objectStore('plays').delete(id),
      tx.objectStore('bodies').delete(id),
      tx.objectStore('chunks').delete(startingWith(id)),
    ]),
  ]);
}

import { isListed } from '../../core/records/kinds';
import { soundSummaries } from '../../core/records/read';
import type { Summary } from '../../core/records/summary';
import { type Database, startingWith } from './database';

/** A line of History. The summary is missing when it is damaged. */
export interface HistoryEntry {
  readonly id: string;
  readonly summary: Summary | undefined;
}

/** A player's latest plays, of one game or all, less deals that were never touched. */
export const readHistory = (
  database: Database,
  player: string,
  limit: number,
  game?: string,
): Promise<HistoryEntry[]> =>
  database.read(['plays'], async (tx) => {
    const index = tx.objectStore('plays').index(game ? 'gameHistory' : 'history');
    const entries: HistoryEntry[] = [];
    let cursor = await index.openCursor(game ? startingWith(player, game) : startingWith(player), 'prev');
    for (; cursor && entries.length < limit; cursor = await cursor.continue()) {
      const summary = soundSummaries([cursor.value]).at(0);
      if (!summary || isListed(summary)) entries.push({ id: cursor.primaryKey, summary });
    }
    return entries;
  });

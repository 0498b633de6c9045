import { soundSummaries } from '../../core/records/read';
import type { Summary } from '../../core/records/summary';
import { type Database, startingWith } from './database';

/** A line of History. The summary is missing when it is damaged. */
export interface HistoryEntry {
  readonly id: string;
  readonly summary: Summary | undefined;
}

interface Query {
  readonly player: string;
  /** Left out for all games. */
  readonly game: string | undefined;
  readonly limit: number;
  readonly isListed: (play: Summary) => boolean;
}

/** A player's latest plays, with any that are damaged. */
export const readHistory = (database: Database, { player, game, limit, isListed }: Query): Promise<HistoryEntry[]> =>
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

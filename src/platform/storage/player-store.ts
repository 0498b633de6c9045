import { blankPlayer, freeName, mergePlayer, Player } from '../../core/records/player';
import { check } from '../../core/records/schema';
import type { Database, Photo, Transaction } from './database';

export interface PlayersAndMeta {
  readonly players: readonly Player[];
  readonly meta: Readonly<Record<string, string | number | undefined>>;
}

/** What a tab has changed and the database has yet to take. */
export interface PlayersChange {
  readonly players: readonly Player[];
  /** Values for `meta`. */
  readonly notes: Readonly<Record<string, string | number>>;
  /** When the last of these edits was made. */
  readonly edited: number;
}

/** A damaged player keeps their id, and so their plays, and whatever other fields are sound. */
function salvage(stored: Player): Player {
  const blank = blankPlayer(stored.id);
  const sound = Object.entries(stored).filter(([key, value]) => check(Player, { ...blank, [key]: value }).ok);
  return { ...blank, ...Object.fromEntries(sound) };
}

export async function getPlayers<Mode extends IDBTransactionMode>(tx: Transaction<Mode>): Promise<Player[]> {
  const stored = await tx.objectStore('players').getAll();
  return stored
    .map((player) => (check(Player, player).ok ? player : salvage(player)))
    .sort((a, b) => a.created - b.created);
}

export const readPlayers = (database: Database): Promise<PlayersAndMeta> =>
  database.read(['players', 'meta'], async (tx) => {
    const store = tx.objectStore('meta');
    const [players, keys, values] = await Promise.all([getPlayers(tx), store.getAllKeys(), store.getAll()]);
    return {
      players,
      meta: Object.fromEntries(keys.map((key, index) => [key, values[index]])),
    };
  });

/** Merged field by field, so that two tabs' edits both survive and an old change undoes nothing. */
export const writePlayers = (database: Database, change: PlayersChange): Promise<void> =>
  database.write(['players', 'meta'], async (tx) => {
    const meta = tx.objectStore('meta');
    const isLatest = !(Number(await meta.get('edited')) > change.edited);
    for (const known of change.players) {
      const players = await getPlayers(tx);
      const stored = players.find(({ id }) => id === known.id);
      const merged = stored && (isLatest ? mergePlayer(known, stored) : mergePlayer(stored, known));
      await tx.objectStore('players').put(merged ?? { ...known, name: freeName(players, known.name) });
    }
    for (const [key, value] of Object.entries({ ...change.notes, edited: change.edited })) {
      if (isLatest || !(await meta.count(key))) await meta.put(value, key);
    }
  });

export const readPhoto = (database: Database, player: string): Promise<Photo | undefined> =>
  database.read(['photos'], (tx) => tx.objectStore('photos').get(player));

export const writePhoto = (database: Database, photo: Photo): Promise<unknown> =>
  database.write(['photos'], (tx) => tx.objectStore('photos').put(photo));

export const deletePhoto = (database: Database, player: string): Promise<void> =>
  database.write(['photos'], (tx) => tx.objectStore('photos').delete(player));

import { freeName, mergePlayer, type Player } from '../../core/records/player';
import { soundPlayers } from '../../core/records/read';
import { optional } from '../../core/optional';
import type { Database, Photo } from './database';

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

/** The key in `meta` of something that one player has under way on this device, and that no backup carries. */
export const noteKey = (player: string, name: string): string => `player ${player} ${name}`;

/** A damaged player is mended in the database too, so that later writes can merge with what is there. */
export async function readPlayers(database: Database): Promise<PlayersAndMeta> {
  const [stored, keys, values] = await database.read(['players', 'meta'], (tx) =>
    Promise.all([
      tx.objectStore('players').getAll(),
      tx.objectStore('meta').getAllKeys(),
      tx.objectStore('meta').getAll(),
    ]),
  );
  const players = soundPlayers(stored);
  for (const mended of players.filter((player) => !stored.includes(player))) {
    await optional(database.write(['players'], (tx) => tx.objectStore('players').put(mended)));
  }
  return { players, meta: Object.fromEntries(keys.map((key, index) => [key, values[index]])) };
}

/** Merged field by field, so that two tabs' edits both survive and an old change undoes nothing. */
export const writePlayers = (database: Database, change: PlayersChange): Promise<void> =>
  database.write(['players', 'meta'], async (tx) => {
    const meta = tx.objectStore('meta');
    const isLatest = !(Number(await meta.get('edited')) > change.edited);
    for (const known of change.players) {
      const players = await tx.objectStore('players').getAll();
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

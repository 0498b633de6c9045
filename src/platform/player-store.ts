import { blankPlayer, freeName, Player } from '../core/player';
import { check } from '../core/schema';
import type { Database, Photo, Transaction } from './database';

export interface Household {
  readonly players: readonly Player[];
  readonly meta: Readonly<Record<string, string | number | undefined>>;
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

export const readHousehold = (database: Database): Promise<Household> =>
  database.read(['players', 'meta'], async (tx) => {
    const store = tx.objectStore('meta');
    const [players, keys, values] = await Promise.all([getPlayers(tx), store.getAllKeys(), store.getAll()]);
    return {
      players,
      meta: Object.fromEntries(keys.map((key, index) => [key, values[index]])),
    };
  });

/** Edits the stored player, so that another tab's edits survive. One not yet stored is added as `known`. */
export const editPlayer = (database: Database, known: Player, edit: (stored: Player) => Player): Promise<unknown> =>
  database.write(['players'], async (tx) => {
    const players = await getPlayers(tx);
    const stored = players.find(({ id }) => id === known.id);
    return tx.objectStore('players').put(stored ? edit(stored) : { ...known, name: freeName(players, known.name) });
  });

export const writeMeta = (database: Database, key: string, value: string | number): Promise<unknown> =>
  database.write(['meta'], (tx) => tx.objectStore('meta').put(value, key));

export const readPhoto = (database: Database, player: string): Promise<Photo | undefined> =>
  database.read(['photos'], (tx) => tx.objectStore('photos').get(player));

export const writePhoto = (database: Database, photo: Photo): Promise<unknown> =>
  database.write(['photos'], (tx) => tx.objectStore('photos').put(photo));

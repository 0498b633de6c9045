import { blankPlayer, freeName, Player } from '../../core/records/player';
import { check } from '../../core/records/schema';
import type { Database, Photo, StoreName, Transaction } from './database';

export interface PlayersAndMeta {
  readonly players: readonly Player[];
  readonly meta: Readonly<Record<string, string | number | undefined>>;
}

/** What a tab has changed and the database has yet to take. */
export interface HouseholdChange {
  readonly players: readonly Player[];
  readonly notes: Readonly<Record<string, string | number>>;
  /** When the last of these edits was made. */
  readonly edited: number;
}

type MergePlayer = (stored: Player, known: Player) => Player;

const HOUSEHOLD_STORES: StoreName[] = ['players', 'meta'];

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

export const readHousehold = (database: Database): Promise<PlayersAndMeta> =>
  database.read(HOUSEHOLD_STORES, async (tx) => {
    const store = tx.objectStore('meta');
    const [players, keys, values] = await Promise.all([getPlayers(tx), store.getAllKeys(), store.getAll()]);
    return {
      players,
      meta: Object.fromEntries(keys.map((key, index) => [key, values[index]])),
    };
  });

/** A player not yet stored is added as this tab knows them. */
async function putHousehold(tx: Transaction, change: HouseholdChange, merge: MergePlayer): Promise<void> {
  const store = tx.objectStore('players');
  for (const known of change.players) {
    const players = await getPlayers(tx);
    const stored = players.find(({ id }) => id === known.id);
    await store.put(stored ? merge(stored, known) : { ...known, name: freeName(players, known.name) });
  }
  const notes = Object.entries({ ...change.notes, edited: change.edited });
  await Promise.all(notes.map(([key, value]) => tx.objectStore('meta').put(value, key)));
}

export const writeHousehold = (database: Database, change: HouseholdChange, merge: MergePlayer): Promise<void> =>
  database.write(HOUSEHOLD_STORES, (tx) => putHousehold(tx, change, merge));

/** Writes a change whole, unless it or a later one is stored already. */
export const writeHouseholdIfNewer = (database: Database, change: HouseholdChange): Promise<void> =>
  database.write(HOUSEHOLD_STORES, async (tx) => {
    if (Number(await tx.objectStore('meta').get('edited')) >= change.edited) return;
    await putHousehold(tx, change, (_stored, known) => known);
  });

export const readPhoto = (database: Database, player: string): Promise<Photo | undefined> =>
  database.read(['photos'], (tx) => tx.objectStore('photos').get(player));

export const writePhoto = (database: Database, photo: Photo): Promise<unknown> =>
  database.write(['photos'], (tx) => tx.objectStore('photos').put(photo));

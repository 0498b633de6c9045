import { type IDBPDatabase, openDB } from 'idb';
import { TABLES_DATABASE } from '../core/contract/coach';
import { optional } from '../core/optional';

const STORE = 'tables';

async function withCache<Value>(run: (cache: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const cache = await openDB(TABLES_DATABASE, 1, { upgrade: (database) => database.createObjectStore(STORE) });
  try {
    return await run(cache);
  } finally {
    cache.close();
  }
}

/** The cache only saves time: when it fails, the table is built again. */
export async function readTable(name: string): Promise<Uint8Array | undefined> {
  const stored: unknown = await optional(withCache((cache) => cache.get(STORE, name)));
  return stored instanceof Uint8Array ? stored : undefined;
}

export async function writeTable(name: string, bytes: Uint8Array): Promise<void> {
  await optional(withCache((cache) => cache.put(STORE, bytes, name)));
}

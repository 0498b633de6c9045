import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { Database } from '../../src/platform/storage/database';

export function emptyDatabase() {
  globalThis.indexedDB = new IDBFactory();
  globalThis.localStorage = Object.create({
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
  return new Database();
}

/** A database as an earlier release left it. When the schema changes, this must make the dump's own version first. */
export async function databaseFrom({ version, stores }) {
  const database = emptyDatabase();
  await database.write(Object.keys(stores), async (tx) => {
    if (tx.db.version !== version) throw new Error(`This needs the schema of version ${version}.`);
    for (const [name, rows] of Object.entries(stores)) {
      const store = tx.objectStore(name);
      for (const [key, row] of rows)
        await store.put(
          row.bytes ? { ...row, bytes: new Uint8Array(row.bytes).buffer } : row,
          store.keyPath ? undefined : key,
        );
    }
  });
  return database;
}

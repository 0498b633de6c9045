import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { Database, UPGRADES } from '../../src/platform/storage/database';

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

/** A database as the release that made the dump left it, not yet opened by this version. */
export async function databaseFrom({ version, stores }) {
  const database = emptyDatabase();
  const old = await openDB('window-seat', version, {
    upgrade: (db, _from, _to, tx) => UPGRADES.slice(0, version).forEach((step) => step(db, tx)),
  });
  const tx = old.transaction(Object.keys(stores), 'readwrite');
  for (const [name, rows] of Object.entries(stores)) {
    const store = tx.objectStore(name);
    for (const [key, row] of rows) {
      await store.put(
        row.bytes ? { ...row, bytes: new Uint8Array(row.bytes).buffer } : row,
        store.keyPath ? undefined : key,
      );
    }
  }
  await tx.done;
  old.close();
  return database;
}

/** Makes writes, or with `reads` everything, fail as the browser would, until the returned function is called. */
export function breakStorage(name = 'QuotaExceededError', reads = false) {
  const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction');
  spy.mockImplementation(function (stores, mode, options) {
    if (reads || mode === 'readwrite') throw new DOMException('', name);
    return transaction.call(this, stores, mode, options);
  });
  return () => spy.mockRestore();
}

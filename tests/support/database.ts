import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { Database } from '../../src/platform/database';

export function emptyDatabase() {
  globalThis.indexedDB = new IDBFactory();
  return new Database();
}

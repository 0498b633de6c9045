import { deleteDB } from 'idb';
import { TABLES_DATABASE } from '../../core/contract/coach';
import type { Database } from './database';

/** Deletes what can be made again, to leave room for what cannot: the solvers' tables, and the copies of the finishes. */
export async function freeDisposables(database: Database): Promise<void> {
  await Promise.allSettled([
    deleteDB(TABLES_DATABASE),
    database.write(['results'], (tx) => tx.objectStore('results').clear()),
  ]);
}

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Checkpoint } from '../../core/records/change';
import type { Player } from '../../core/records/player';
import type { ChallengeResult, Summary } from '../../core/records/summary';
import { err, ProblemError } from '../../core/result';
import { optional } from '../../core/optional';

const DATABASE_NAME = 'window-seat';

const OPEN_TIMEOUT_MS = 4000;

export interface Photo {
  readonly player: string;
  readonly type: string;
  /** Bytes, since WebKit fails to store a Blob. */
  readonly bytes: ArrayBuffer;
  readonly at: number;
}

/** What was written. Anything read back is checked first, since it may have been damaged. */
interface Schema extends DBSchema {
  meta: { key: string; value: string | number };
  players: { key: string; value: Player };
  photos: { key: string; value: Photo };
  plays: {
    key: string;
    value: Summary;
    indexes: {
      finished: [string, number];
      answer: [string, string];
      history: [string, number, string];
      gameHistory: [string, string, number, string];
      daily: [string, string];
      stop: [string, string, number];
      postcard: [string, number];
      outcome: [string, string];
    };
  };
  bodies: { key: string; value: { id: string; setup: string; checkpoint?: Checkpoint }; indexes: { setup: string } };
  chunks: { key: [string, number]; value: string };
  results: { key: [string, string]; value: string };
  duels: { key: string; value: ChallengeResult };
}

export type StoreName = StoreNames<Schema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<Schema, StoreName[], Mode>;

function createStores(database: IDBPDatabase<Schema>): void {
  for (const name of ['meta', 'chunks', 'results'] as const) database.createObjectStore(name);
  for (const name of ['players', 'bodies', 'duels'] as const) database.createObjectStore(name, { keyPath: 'id' });
  database.createObjectStore('photos', { keyPath: 'player' });
  const plays = database.createObjectStore('plays', { keyPath: 'id' });
  plays.createIndex('finished', ['game', 'finish.at']);
  plays.createIndex('answer', ['player', 'occasion.rival.play']);
  plays.createIndex('history', ['player', 'updated', 'id']);
  plays.createIndex('gameHistory', ['player', 'game', 'updated', 'id']);
  plays.createIndex('daily', ['player', 'occasion.date']);
}

type Upgrade = (database: IDBPDatabase<Schema>, tx: Transaction<'versionchange'>) => void;

/**
 * Step N makes version N, and is never edited once released. All that are due run in one transaction, so an upgrade that
 * is killed leaves the old version whole. Records are not rewritten here: they are upgraded as they are read.
 */
export const UPGRADES: readonly Upgrade[] = [
  createStores,
  (_, tx) => tx.objectStore('bodies').createIndex('setup', 'setup'),
  (_, tx) => {
    const plays = tx.objectStore('plays');
    plays.createIndex('stop', ['player', 'game', 'occasion.number']);
    plays.createIndex('postcard', ['player', 'postcard.at']);
    plays.createIndex('outcome', ['player', 'outcome']);
  },
];

const FAILURES: Readonly<Record<string, 'storageFull' | 'tabOutdated' | undefined>> = {
  QuotaExceededError: 'storageFull',
  VersionError: 'tabOutdated',
};

/** Every key that begins with these parts. An array sorts after any other key. */
export const startingWith = (...parts: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

const isDropped = (error: unknown): boolean =>
  error instanceof DOMException && (error.name === 'InvalidStateError' || error.name === 'UnknownError');

/** The one connection, opened when needed and again whenever the browser drops it. */
export class Database {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  read<Value>(stores: StoreName[], run: (tx: Transaction<'readonly'>) => Promise<Value>): Promise<Value> {
    return this.#transact(stores, 'readonly', run);
  }

  /** All or nothing, and on disk before it resolves. It may be tried twice. */
  write<Value>(stores: StoreName[], run: (tx: Transaction) => Promise<Value>): Promise<Value> {
    return this.#transact(stores, 'readwrite', run);
  }

  async #transact<Value, Mode extends IDBTransactionMode>(
    stores: StoreName[],
    mode: Mode,
    run: (tx: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const attempt = async (): Promise<Value> =>
      complete((await this.#connection()).transaction(stores, mode, { durability: 'strict' }), run);
    const retry = (error: unknown): Promise<Value> => {
      if (!isDropped(error)) throw error;
      this.#forget();
      return attempt();
    };
    try {
      return await attempt().catch(retry);
    } catch (error) {
      throw error instanceof DOMException ? new ProblemError(err(FAILURES[error.name] ?? 'storageLost').cause) : error;
    }
  }

  #forget(): void {
    void optional(this.#opening?.then((open) => open.close()));
    this.#opening = undefined;
  }

  #connection(): Promise<IDBPDatabase<Schema>> {
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => this.#forget();
    return new Promise((resolve, reject) => {
      const opening = openDB<Schema>(DATABASE_NAME, UPGRADES.length, {
        upgrade(database, from, _to, tx) {
          clearTimeout(timer);
          // The open reports a failure itself.
          tx.done.catch(() => undefined);
          for (const step of UPGRADES.slice(from)) step(database, tx);
        },
        blocking: forget,
        terminated: forget,
      });
      // Safari can leave an open unanswered, which must not hold the first screen back for ever.
      const timer = setTimeout(() => {
        reject(new ProblemError(err('storageLost').cause));
        void optional(opening.then((late) => late.close()));
      }, OPEN_TIMEOUT_MS);
      opening.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }
}

/** Over quota only `done` rejects; and a throw would commit the writes before it, unless the transaction is aborted. */
async function complete<Value, Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
  run: (tx: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  try {
    const running = run(tx);
    const done = Promise.all([running, tx.done]);
    // A read's result is valid as soon as it arrives, so it need not wait for its transaction to end.
    return await Promise.race([done.then(() => running), ...(tx.mode === 'readonly' ? [running] : [])]);
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has ended already.
    }
    throw tx.error ?? error;
  }
}

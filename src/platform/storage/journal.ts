import { signal } from '@preact/signals';
import { type Clock, Timer } from '../../core/clock';
import type { Change } from '../../core/records/change';
import type { ChallengeResult } from '../../core/records/summary';
import { type Problem, problemOf } from '../../core/result';
import { nextTask } from '../device/next-task';
import type { Database } from './database';
import { freeDisposables } from './disposables';
import { parseEntry } from './mirrored-entry';
import { putChallengeResult, type WriteOutcome, writeChange } from './play-store';
import { type PlayersChange, writePlayers } from './player-store';

const PREFIX = 'window-seat parting ';
const RETRY_MS = 4000;

export type Entry = Change | PlayersChange | ChallengeResult;

interface Pending {
  readonly entry: Entry;
  readonly onDone?: (outcome: WriteOutcome) => void;
}

/** Local storage can be denied or full. It is only a second chance: the database's own failure is what is reported. */
function withLocalStorage<Value>(run: (storage: Storage) => Value): Value | undefined {
  try {
    return run(localStorage);
  } catch {
    return undefined;
  }
}

/** Entries about one thing are written in order, so a later one waits for an earlier one that failed. */
function subjectOf(entry: Entry): string {
  if ('summary' in entry) return entry.summary.id;
  return 'id' in entry ? entry.id : '';
}

const orderOf = (entry: Entry): number => ('summary' in entry ? entry.summary.revision : 0);

/**
 * Every save that is not yet in the database. An entry leaves only when the database holds it, or a copy of it. A closing
 * page has no time to finish a transaction, so entries are mirrored in local storage, which is synchronous.
 */
export class Journal {
  /** The last failure, until everything has been written. */
  readonly saveError = signal<Problem | undefined>(undefined);
  readonly isSaved = signal(true);
  readonly #database: Database;
  readonly #pending = new Map<string, Pending>();
  readonly #retry: Timer;
  #writing: Promise<void> | undefined;
  #hasUntried = false;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#retry = new Timer(clock);
  }

  /** Oldest first. */
  get entries(): Entry[] {
    return Array.from(this.#pending.values(), ({ entry }) => entry);
  }

  get changes(): Change[] {
    return this.entries.filter((entry) => 'summary' in entry);
  }

  get duels(): ChallengeResult[] {
    const alone = this.entries.filter((entry) => 'id' in entry);
    return [...alone, ...this.changes.flatMap(({ duel }) => duel ?? [])];
  }

  /** Replaces any waiting entry with the same key, so it must hold all that that one did. */
  add(key: string, entry: Entry, onDone?: Pending['onDone']): void {
    this.#pending.set(key, { entry, onDone });
    this.isSaved.value = false;
    if (this.saveError.peek()) this.mirror();
    // The entry is safe from here, since a closing page mirrors it. The board is painted first.
    this.#hasUntried = true;
    nextTask(() => this.#hasUntried && void this.flush());
  }

  /** Lets what is waiting survive the page closing at once. A checkpoint holds a state, which is not text. */
  mirror(): void {
    for (const [key, { entry }] of this.#pending) {
      withLocalStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify({ ...entry, checkpoint: undefined })));
    }
  }

  /** Resolves when every entry has been tried. */
  flush(): Promise<void> {
    this.#hasUntried = false;
    return (this.#writing ??= Promise.resolve().then(() => this.#writeAll()));
  }

  /** Takes on what closed pages left behind, and says whether there was any. */
  async recover(): Promise<boolean> {
    const mirrored = withLocalStorage((storage) => Object.entries<string>(storage)) ?? [];
    const found: [string, Entry][] = [];
    for (const [name, text] of mirrored.filter(([name]) => name.startsWith(PREFIX))) {
      const key = name.slice(PREFIX.length);
      const entry = await parseEntry(this.#database, text);
      if (entry === 'damaged') withLocalStorage((storage) => storage.removeItem(name));
      else if (entry !== 'newer' && !this.#pending.has(key)) found.push([key, entry]);
    }
    for (const [key, entry] of found.sort(([, a], [, b]) => orderOf(a) - orderOf(b))) this.add(key, entry);
    return found.length > 0;
  }

  async #write(entry: Entry): Promise<WriteOutcome> {
    const database = this.#database;
    if ('summary' in entry) return writeChange(database, entry);
    await ('id' in entry
      ? database.write(['duels'], (tx) => putChallengeResult(tx, entry))
      : writePlayers(database, entry));
    return 'written';
  }

  async #makeRoomFor(entry: Entry, thrown: unknown): Promise<WriteOutcome> {
    if (problemOf(thrown).code !== 'storageFull') throw thrown;
    await freeDisposables(this.#database);
    return this.#write(entry);
  }

  async #writeAll(): Promise<void> {
    const failed = new Set<string>();
    const next = (): [string, Pending] | undefined =>
      [...this.#pending].find(([, { entry }]) => !failed.has(subjectOf(entry)));
    let error: Problem | undefined;
    for (let item = next(); item; item = next()) {
      const [key, pending] = item;
      try {
        const outcome = await this.#write(pending.entry).catch((thrown: unknown) =>
          this.#makeRoomFor(pending.entry, thrown),
        );
        if (this.#pending.get(key) === pending) {
          this.#pending.delete(key);
          withLocalStorage((storage) => storage.removeItem(PREFIX + key));
        }
        pending.onDone?.(outcome);
      } catch (thrown) {
        failed.add(subjectOf(pending.entry));
        error = problemOf(thrown);
      }
    }
    this.#writing = undefined;
    this.mirror();
    this.#retry.set(error ? RETRY_MS : Infinity, () => void this.flush());
    this.saveError.value = error;
    this.isSaved.value = !error;
  }
}

import { type LookupTable, type Search, type SolverContext, WAITING } from '../core/contract/coach';
import { err, ProblemError } from '../core/result';
import type { Scheduler } from './scheduler';
import { readTable, writeTable } from './table-cache';

const BACKGROUND = 0;

/** One table, read from the device's cache or else built. Any search that waits for it carries on the same build. */
class ComingTable {
  bytes: Uint8Array | undefined;
  hasFailed = false;
  #build: Search<Uint8Array> | undefined;
  #store: ((bytes: Uint8Array) => void) | undefined;

  constructor(table: LookupTable) {
    this.#fetch(table).catch(() => (this.hasFailed = true));
  }

  async #fetch(table: LookupTable): Promise<void> {
    // Loaded late, so that dealing a first game does not wait for it.
    this.bytes = await readTable(table.name);
    if (this.bytes) return;
    this.#store = (bytes) => void writeTable(table.name, bytes);
    this.#build = table.build();
  }

  *wait(): Search<Uint8Array> {
    while (!this.bytes) {
      if (this.hasFailed) throw new ProblemError(err('tablesFailed').cause);
      yield this.#advance();
    }
    return this.bytes;
  }

  /** Returns the build's progress. */
  #advance(): number {
    if (!this.#build) return WAITING;
    try {
      const step = this.#build.next();
      if (!step.done) return step.value;
      this.bytes = step.value;
      this.#store?.(step.value);
    } catch {
      this.hasFailed = true;
    }
    return 1;
  }
}

/** A context that takes tables from the device's cache, or builds them while nothing more urgent runs. */
export function cachingContext(scheduler: Scheduler): SolverContext {
  const tables = new Map<string, ComingTable>();

  function begin(table: LookupTable): ComingTable {
    const coming = new ComingTable(table);
    const ignore = (): void => undefined;
    tables.set(table.name, coming);
    scheduler.add({ search: coming.wait(), urgency: BACKGROUND, progress: ignore, done: ignore, failed: ignore });
    return coming;
  }

  /** A build that failed, perhaps for want of memory, is tried again only for a search that cannot do without it. */
  function need(table: LookupTable): Search<Uint8Array> {
    const known = tables.get(table.name);
    return (known && !known.hasFailed ? known : begin(table)).wait();
  }

  return { now: () => performance.now(), ready: (table) => (tables.get(table.name) ?? begin(table)).bytes, need };
}

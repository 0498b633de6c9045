import type { Search, LookupTable, SolverContext } from '../core/contract/coach';
import { err, ProblemError } from '../core/result';
import { type Scheduler, WAITING } from './scheduler';

const BACKGROUND = 0;

/** A context that takes tables from the device's cache, or builds them while nothing more urgent runs. */
export function cachingContext(scheduler: Scheduler): SolverContext {
  const tables = new Map<string, Uint8Array | Error | 'coming'>();

  async function fetchTable(table: LookupTable): Promise<Uint8Array> {
    // Loaded late, so that dealing a first game does not wait for it.
    const { readTable, writeTable } = await import('./table-cache');
    const cached = await readTable(table.name);
    if (cached) return cached;
    const built = await new Promise<unknown>((done, failed) => {
      scheduler.add({ search: table.build(), urgency: BACKGROUND, progress: () => undefined, done, failed });
    });
    void writeTable(table.name, built as Uint8Array);
    return built as Uint8Array;
  }

  function ready(table: LookupTable): Uint8Array | undefined {
    const known = tables.get(table.name);
    if (known) return known instanceof Uint8Array ? known : undefined;
    tables.set(table.name, 'coming');
    fetchTable(table).then(
      (bytes) => tables.set(table.name, bytes),
      () => tables.set(table.name, new ProblemError(err('tablesFailed').cause)),
    );
    return undefined;
  }

  function* need(table: LookupTable): Search<Uint8Array> {
    for (;;) {
      const known = ready(table) ?? tables.get(table.name);
      if (known instanceof Error) throw known;
      if (known instanceof Uint8Array) return known;
      yield WAITING;
    }
  }

  return { now: () => performance.now(), ready, need };
}

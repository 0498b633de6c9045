import type { Search, LookupTable, SolverContext } from '../core/contract/coach';

/** A context with no background and no cache, for the command line: tables are built when first waited for. */
export function plainContext(now: () => number = () => performance.now()): SolverContext {
  const built = new Map<string, Uint8Array>();
  return {
    now,
    ready: (table) => built.get(table.name),
    *need(table: LookupTable): Search<Uint8Array> {
      const bytes = built.get(table.name) ?? (yield* table.build());
      built.set(table.name, bytes);
      return bytes;
    },
  };
}

import type { LookupTable, Search, SolverContext } from './contract/coach';

/**
 * A context for an answer that must be the same on every device, every time. Its clock counts its own readings, so a
 * budget is in steps. It has only the tables that it has waited for, and a cache that is kept by context starts empty.
 */
export function steadyContext(context: SolverContext): SolverContext {
  const tables = new Map<string, Uint8Array>();
  let steps = 0;
  return {
    now: () => steps++,
    ready: (table) => tables.get(table.name),
    *need(table: LookupTable): Search<Uint8Array> {
      const bytes = yield* context.need(table);
      tables.set(table.name, bytes);
      return bytes;
    },
  };
}

/** The same, for a search that is to do without tables. It would build any that it needed. */
export const bareContext = (): SolverContext =>
  steadyContext({ now: () => 0, ready: () => undefined, need: (table) => table.build() });

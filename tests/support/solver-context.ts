import { plainContext } from '../../src/cli/plain-context';

const built = new Map();

/** A new context has no table until it waits for one, but the seconds of building it are spent once in a file. */
function* buildOnce(table) {
  if (!built.has(table.name)) built.set(table.name, yield* table.build());
  return built.get(table.name);
}

/** A context whose clock moves `step` ms each time it is read, so a budget means the same work on any machine. */
export function countingContext(step = 1) {
  let now = 0;
  const context = plainContext(() => (now += step));
  return { ...context, need: (table) => context.need({ name: table.name, build: () => buildOnce(table) }) };
}

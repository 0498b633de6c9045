import { beforeEach, expect, test, vi } from 'vitest';
import { within } from '../../src/core/contract/coach';
import { cachingContext } from '../../src/worker/caching-context';
import { Scheduler } from '../../src/worker/scheduler';

const stored = vi.hoisted(() => new Map());
vi.mock('../../src/worker/table-cache', () => ({
  readTable: async (name) => stored.get(name),
  writeTable: async (name, bytes) => void stored.set(name, bytes),
}));
beforeEach(() => stored.clear());

const BYTES = Uint8Array.of(1, 2, 3);

function tableOf(failures = 0) {
  const table = {
    name: 'test',
    builds: 0,
    *build() {
      if (table.builds++ < failures) throw new RangeError('Out of memory');
      for (let step = 0; step < 10; step++) yield step / 10;
      return BYTES;
    },
  };
  return table;
}

/** Each slice is one step. */
function worker() {
  let now = 0;
  const scheduler = new Scheduler(() => (now += 100), setImmediate);
  const run = (search, progress = (_fraction) => undefined) =>
    new Promise((done, failed) => scheduler.add({ search, urgency: 3, progress, done, failed }));
  return { context: cachingContext(scheduler), run };
}

test('a search that waits reports the progress of the build, and the table is stored', async () => {
  const { context, run } = worker();
  const seen = [];
  expect(await run(context.need(tableOf()), (fraction) => void seen.push(fraction))).toBe(BYTES);
  const progress = seen.filter((fraction) => fraction >= 0);
  expect(progress.length).toBeGreaterThan(8);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(stored.get('test')).toBe(BYTES);
});

test('a table is built once, for the background and for all who wait', async () => {
  const { context, run } = worker();
  const table = tableOf();
  expect(context.ready(table)).toBeUndefined();
  const waits = [run(context.need(table)), run(within(0, 0, context.need(table)))];
  expect(await Promise.all(waits)).toEqual([BYTES, BYTES]);
  expect(table.builds).toBe(1);
});

test('a table that nobody waits for is built in the background, and read by the next worker', async () => {
  const { context } = worker();
  const table = tableOf();
  await vi.waitFor(() => expect(context.ready(table)).toBe(BYTES));
  const next = worker();
  expect(await next.run(next.context.need(table))).toBe(BYTES);
  expect(table.builds).toBe(1);
});

test('a build that fails is an error, and the next search that needs it tries again', async () => {
  const { context, run } = worker();
  const table = tableOf(1);
  await expect(run(context.need(table))).rejects.toThrow();
  expect(context.ready(table)).toBeUndefined();
  expect(await run(context.need(table))).toBe(BYTES);
});

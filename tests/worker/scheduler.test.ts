import { expect, test } from 'vitest';
import { WAITING, within } from '../../src/core/contract/coach';
import { Scheduler } from '../../src/worker/scheduler';

function harness() {
  let now = 0;
  const deferred = [];
  const ended = [];
  const scheduler = new Scheduler(
    () => (now += 5),
    (act) => deferred.push(act),
  );
  const add = (search, urgency) =>
    scheduler.add({
      search,
      urgency,
      progress() {},
      done: (answer) => ended.push(answer),
      failed: (error) => ended.push(error.message),
    });
  const run = (slices = 1000) => {
    for (let slice = 0; slice < slices; slice++) deferred.shift()?.();
  };
  return { add, run, ended, deferred };
}

function* working(steps, answer) {
  for (let step = 0; step < steps; step++) yield step / steps;
  if (answer instanceof Error) throw answer;
  return answer;
}

test('urgent work overtakes a long search, a cancelled one stops, and a fault ends only its own', () => {
  const { add, run, ended, deferred } = harness();
  add(working(100, 'table'), 0);
  const cancel = add(working(100, 'stale hint'), 3);
  run(2);
  add(working(10, 'deal'), 4);
  add(working(1, new Error('fault')), 2);
  cancel();
  run();
  expect([ended, deferred]).toEqual([['deal', 'fault', 'table'], []]);
});

test('a search that waits for a table lets it be built', () => {
  const { add, run, ended } = harness();
  function* review() {
    while (!ended.includes('table')) yield WAITING;
    return 'review';
  }
  add(within(0, 0, review()), 3);
  add(working(50, 'table'), 0);
  run();
  expect(ended).toEqual(['table', 'review']);
});

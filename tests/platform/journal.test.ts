import { expect, test } from 'vitest';
import { Saver } from '../../src/platform/storage/saver';
import { fakeClock } from '../support/clock';

test('a failed write is reported, blocks no other, and is retried until it succeeds', async () => {
  const [clock, written] = [fakeClock(), []];
  const saver = new Saver(clock);
  let isFull = true;
  saver.add('big', async () => (isFull ? Promise.reject(new Error('full')) : written.push('big')));
  saver.add('small', async () => written.push('small'));
  await saver.flush();
  expect([written, saver.trouble.value.message, saver.isSaved.value]).toEqual([['small'], 'full', false]);
  isFull = false;
  clock.pass(4000);
  await saver.flush();
  expect([written, saver.trouble.value, saver.isSaved.value, clock.pending()]).toEqual([
    ['small', 'big'],
    undefined,
    true,
    0,
  ]);
});

test('only the latest write for a key is made, and one added on the way is not missed', async () => {
  const [saver, written] = [new Saver(fakeClock()), []];
  saver.add('play', async () => written.push(1));
  saver.add('play', async () => {
    saver.add('play', async () => written.push(3));
    written.push(2);
  });
  await saver.flush();
  expect(written).toEqual([2, 3]);
});

import { expect, test } from 'vitest';
import { Mover } from '../../../src/app/two/mover';
import { writePhoto } from '../../../src/platform/storage/player-store';
import { namedPhones, rest, wirePair } from '../../support/wires';

async function joinMovers() {
  const phones = await namedPhones();
  const wires = wirePair();
  const movers = phones.map(({ app }, side) => new Mover(app, wires[side]));
  for (const { listener } of wires) listener.opened();
  const hop = async () => {
    for (const wire of wires) wire.deliver();
    await rest(phones, movers);
  };
  return { phones, wires, movers, hop };
}

test('nothing crosses until the sender agrees, and then the whole backup does, with progress', async () => {
  const { phones, wires, movers, hop } = await joinMovers();
  const { database, players } = phones[0].app;
  await writePhoto(database, { player: players.active.id, at: 1, type: 'image/jpeg', bytes: new ArrayBuffer(2e6) });
  await hop();
  expect(wires[0].sent).toEqual(['{"type":"ping"}']);
  const progress = new Set();
  movers[1].transfer.subscribe((transfer) => transfer && progress.add(transfer.bytes));
  await Promise.all([movers[0].send(), movers[0].send()]);
  await expect.poll(() => hop().then(() => movers[1].files.value), { timeout: 20_000 }).toHaveLength(1);
  await hop();
  const backup = await phones[0].backup();
  expect((await movers[1].files.value[0].text()) === (await backup.text())).toBe(true);
  expect(movers[0].transfer.value).toEqual({ isSending: true, bytes: backup.size, total: backup.size });
  expect(progress.size).toBeGreaterThan(4);
  expect(phones[1].app.players.all.value).toHaveLength(1);
}, 30_000);

const backupOf = (...sizes) => JSON.stringify({ type: 'backup', sizes });

test.each([
  ['bytes that were not announced', [new ArrayBuffer(4)]],
  ['more than was announced', [backupOf(4), new ArrayBuffer(5)]],
  ['crumbs', [backupOf(100_000), new ArrayBuffer(1)]],
  ['a file over the limit', [backupOf(2 ** 28)]],
  ['a request for a backup that nobody agreed to', ['{"type":"got","bytes":0}']],
])('the link is ended by %s', async (_name, messages) => {
  const { wires, movers, hop } = await joinMovers();
  for (const message of messages) wires[0].send(message);
  await hop();
  expect([movers[1].link.health.value, movers[1].files.value]).toEqual(['refused', []]);
});

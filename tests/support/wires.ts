import { Partner } from '../../src/app/two/partner';
import { renamePlayer } from '../../src/app/people/players';
import { fakeClock } from './clock';
import { newPhone } from './phone';

/** Two ends of a data channel. What is sent waits in `outbox` until it is delivered. */
export function wirePair() {
  const ends = [0, 1].map((side) => ({
    outbox: [],
    sent: [],
    listener: undefined,
    isClosed: false,
    listen: (listener) => (ends[side].listener = listener),
    send(data) {
      ends[side].outbox.push(data);
      ends[side].sent.push(data);
    },
    close: () => (ends[side].isClosed = true),
    deliver(count = Infinity) {
      for (const data of ends[side].outbox.splice(0, count)) ends[1 - side].listener.received(data);
    },
  }));
  return ends;
}

const untilTaken = (link) =>
  new Promise((taken) => {
    link.inTurn(taken);
    link.health.subscribe(() => link.hasEnded && taken());
  });

/** Waits until each end has taken all that was delivered, and has saved and sent what follows from it. */
export async function rest(phones, ends) {
  await Promise.all(ends.map(({ link }) => untilTaken(link)));
  for (let pass = 0; pass < 4; pass++) {
    await Promise.all(phones.map(({ app }) => app.journal.flush()));
    await new Promise(setImmediate);
  }
}

export async function namedPhones() {
  const clock = fakeClock();
  const phones = [];
  for (const name of ['Ann', 'Bo']) {
    const phone = await newPhone(undefined, clock);
    renamePlayer(phone.app, phone.app.players.active.id, name);
    phones.push(phone);
  }
  return phones;
}

/** Joins two phones, of which the first invites. `settle` delivers until neither has more to say. */
export async function joinPhones(phones, game) {
  const wires = wirePair();
  const partners = phones.map(({ app }, side) => new Partner(app, wires[side], side === 0 ? game : undefined));
  const settle = async () => {
    do {
      for (const wire of wires) wire.deliver();
      await rest(phones, partners);
    } while (wires.some(({ outbox }) => outbox.length > 0));
  };
  for (const { listener } of wires) listener.opened();
  await settle();
  const rounds = () => partners.map(({ round }) => round.value);
  return { wires, partners, settle, rounds, hangUp: () => partners.forEach(({ link }) => link.close()) };
}

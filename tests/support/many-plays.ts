import { dealt, followCoach, MODES } from './games';
import { changeOf, firstPlayerOf, putChanges } from './seeding';

export const PLAYS = 20_000;
const BATCH = 1000;

/** Of every ten plays, one is at a stop, one is a training puzzle, and one is a daily. */
function kindAt({ journey }, index, at) {
  const turn = Math.floor(index / 5) % 10;
  const stop = Math.floor(index / 50) % 60;
  const { id, marks } = journey.stops[stop];
  const date = new Date(Date.now() - Math.floor(index / 50) * 86_400_000).toISOString().slice(0, 10);
  const kinds = [
    [{ kind: 'stop', stop: id, number: stop + 1, marks }, { stars: 1 + (index % 3) }],
    [{ kind: 'puzzle', turns: 1, rating: 1000 }, { solved: at % 4 > 0 }],
    [{ kind: 'daily', date, target: '1', zone: 0 }, {}],
  ];
  return kinds[turn] ?? [{ kind: 'ordinary' }, {}];
}

/** Copies of one finished play for each of these games. Mixed ones would not pass an import, since their moves are another kind's. */
export async function fill(app, ids, isMixed) {
  const player = await firstPlayerOf(app);
  const modes = ids.map((id) =>
    MODES.findLast((other) => other.id === id && /english|sprint|thirty|4x4|^samegame/.test(other.name)),
  );
  const models = modes.map((mode) => changeOf(mode, followCoach(mode, dealt(mode, 1), 400).history, player.id));
  for (let start = 0; start < PLAYS; start += BATCH) {
    const copies = Array.from({ length: BATCH }, (_, offset) => {
      const model = models[offset % ids.length];
      const index = start + offset;
      const id = `copy${index}`;
      const at = Date.now() - index * 3_600_001;
      const [occasion, marks] = isMixed ? kindAt(modes[offset % ids.length], index, at) : [model.summary.occasion, {}];
      const finish = { ...model.summary.finish, ...marks, at };
      return { ...model, summary: { ...model.summary, id, root: id, occasion, started: at, updated: at, finish } };
    });
    await putChanges(app.page, copies);
  }
}

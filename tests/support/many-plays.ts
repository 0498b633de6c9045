import { finish } from '../../src/core/contract/coach';
import { playTurn } from '../../src/core/engine/line';
import { Random } from '../../src/core/random';
import { makeStop } from '../../src/core/stops/make-stop';
import { dealt, followCoach, freshPlay, MODES } from './games';
import { makerOf } from './simulation';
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

/** A line of `count` made stops in one game, each won. All have one board. */
export async function fillLine(app, entry, count) {
  const player = await firstPlayerOf(app);
  const { setup, marks, line } = finish(makeStop(makerOf(entry.id), { idea: 0, level: 0.5 }, [], new Random(1)));
  const play = freshPlay(entry.game, setup);
  for (const turn of line) playTurn(entry.game, play, turn.split(' '));
  const occasionAt = (number) => ({
    kind: 'stop',
    stop: `made${number}`,
    number,
    marks,
    made: { idea: number % 6, line },
  });
  const model = changeOf(entry, play.history, player.id, occasionAt(1));
  for (let start = 0; start < count; start += BATCH) {
    const copies = Array.from({ length: BATCH }, (_, offset) => {
      const number = 61 + start + offset;
      const id = `stop${number}`;
      const at = Date.now() - (count + 61 - number) * 60_000;
      const times = { started: at, updated: at, finish: { ...model.summary.finish, at } };
      return { ...model, summary: { ...model.summary, ...times, id, root: id, occasion: occasionAt(number) } };
    });
    await putChanges(app.page, copies);
  }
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

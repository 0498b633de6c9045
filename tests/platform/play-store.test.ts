import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { copyOf } from '../../src/core/records/change';
import { SavedPlay } from '../../src/core/records/saved-play';
import { restorePlay } from '../../src/core/records/restore';
import { readRecord } from '../../src/core/records/read';
import { Journal } from '../../src/platform/storage/journal';
import { PLAY_STORES, putPlay, readPlay, writeChange } from '../../src/platform/storage/play-store';
import { fakeClock } from '../support/clock';
import { counter, openCounter, playOn, envOn, tracked } from '../support/counter';
import { breakStorage, emptyDatabase } from '../support/database';
import { causeOf } from '../support/words';

const env = envOn('a');

async function save(database, open) {
  const draft = open.draft();
  const isWritten = (await writeChange(database, draft.change)) === 'written';
  if (isWritten) draft.confirm();
  return isWritten;
}

async function load(database, id, rules = counter.rules) {
  const stored = await readPlay(database, id);
  const record = readRecord(stored).value;
  const play = restorePlay({ ...counter, rules }, record, stored.checkpoint).value;
  return tracked(new SavedPlay(counter, play, record.summary, env));
}

/** The page closes before the database takes this change, and the next one finds it in the journal. */
async function closeAndRecover(database, { change }) {
  const mend = breakStorage();
  const closing = new Journal(database, fakeClock());
  closing.add(change.summary.writer, change);
  await closing.flush();
  mend();
  const next = new Journal(database, fakeClock());
  await next.recover();
  await next.flush();
}

/** Long enough for checkpoints to be used, and with a drain, so that the clock matters. */
function longPlay() {
  const open = playOn(openCounter(env, { setup: '1000000 1700' }), '5'.repeat(1200));
  expect(open.play.log).toHaveLength(1200);
  return open;
}

const stateOf = ({ play: { log, snapshot } }) => [log, snapshot.state, snapshot.time, snapshot.cursor];

test('whatever is played, undone, saved or left in the journal, what loads is what was played', async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('move', 'wait', 'undo', 'save', 'unconfirmed', 'fail'), fc.nat(300)),
    {
      maxLength: 12,
    },
  );
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const database = emptyDatabase();
      const open = longPlay();
      await save(database, open);
      for (const [step, count] of script) {
        if (step === 'move') playOn(open, String(count % 10).repeat(count));
        if (step === 'wait') open.play.advance(open.play.snapshot.time + 10 * count);
        if (step === 'undo') open.play.rewind(open.play.snapshot.cursor - count);
        if (step === 'save') await save(database, open);
        if (step === 'fail') open.draft();
        if (step === 'unconfirmed') await writeChange(database, open.draft().change);
      }
      await closeAndRecover(database, open.draft());
      expect(Object.keys(localStorage)).toEqual([]);
      expect(stateOf(await load(database, open.id))).toEqual(stateOf(open));
    }),
    { numRuns: 60 },
  );
});

test('a save writes only the last chunk, however long the play', async () => {
  const database = emptyDatabase();
  const open = playOn(openCounter(env), '1'.repeat(5000));
  await save(database, open);
  expect(open.saved.isChanged).toBe(false);
  expect(playOn(open, '2').draft().change).toMatchObject({ kept: 5000, chunks: [expect.any(String)] });
});

test('after recovery, a long play resumes by replaying only its unsaved moves', async () => {
  const database = emptyDatabase();
  const open = playOn(openCounter(env), '1'.repeat(5000));
  await save(database, open);
  await closeAndRecover(database, playOn(open, '23').draft());
  const play = vi.fn((state, move) => counter.rules.play(state, move));
  expect(stateOf(await load(database, open.id, { ...counter.rules, play }))).toEqual(stateOf(open));
  expect(play).toHaveBeenCalledTimes(2);
});

test.each([
  { after: 'an undo', waited: 0, back: 1190, moves: 0, idle: 60_000 },
  { after: 'other moves in place of undone ones', waited: 0, back: 1190, moves: 20, idle: 0 },
  { after: 'a move at a time before the checkpoint’s', waited: 5000, back: 1200, moves: 1, idle: 0 },
])('a checkpoint is not trusted after recovering $after', async ({ waited, back, moves, idle }) => {
  const database = emptyDatabase();
  const open = longPlay();
  open.play.advance(open.play.snapshot.time + waited);
  await save(database, open);
  open.play.rewind(back);
  open.play.advance(open.play.snapshot.time + idle);
  await closeAndRecover(database, playOn(open, '9'.repeat(moves)).draft());
  expect(stateOf(await load(database, open.id))).toEqual(stateOf(open));
});

test('a second tab cannot overwrite the first, and its moves can be kept as a fork', async () => {
  const database = emptyDatabase();
  const first = playOn(openCounter(env), '1');
  await save(database, first);
  const second = await load(database, first.id);
  expect(await save(database, playOn(first, '2'))).toBe(true);
  expect(await save(database, playOn(second, '9'))).toBe(false);
  const fork = copyOf(second.draft().change).summary;
  const kept = await load(database, first.id);
  const forked = await load(database, fork.id);
  expect([kept.summary.score, forked.summary.score, forked.summary.root]).toEqual(['3', '10', first.id]);
  expect(Object.keys(forked.summary.lineage)).not.toContain(Object.keys(kept.summary.lineage)[0]);
});

test('a write that throws halfway leaves nothing behind', async () => {
  const database = emptyDatabase();
  const open = playOn(openCounter(env), '1');
  const { change } = open.draft();
  const halfway = (tx) => putPlay(tx, change).then(() => Promise.reject(new Error('halfway')));
  await expect(database.write(PLAY_STORES, halfway)).rejects.toThrow('halfway');
  expect(await readPlay(database, open.id)).toBeUndefined();
});

test('any damage to a stored play is refused with a cause, or is harmless', async () => {
  const database = emptyDatabase();
  const open = playOn(openCounter(env), '123');
  await save(database, open);
  const stored = await readPlay(database, open.id);
  const damaged = fc.oneof(
    fc
      .tuple(fc.constantFrom(...Object.keys(stored.summary)), fc.anything())
      .map(([key, value]) => ({ ...stored, summary: { ...stored.summary, [key]: value } })),
    fc
      .anything()
      .chain((value) =>
        fc.constantFrom({ ...stored, summary: value }, { ...stored, setup: value }, { ...stored, chunks: [value] }),
      ),
  );
  fc.assert(
    fc.property(damaged, (play) => {
      const record = readRecord(play);
      const restored = record.ok ? restorePlay(counter, record.value) : record;
      expect(restored.ok ? restored.value.log.length === 3 : causeOf(restored).endsWith('.')).toBe(true);
    }),
    { numRuns: 1500 },
  );
});

import { describe, expect, test } from 'vitest';
import { formatLog, parseLog } from '../../src/core/engine/log';
import { replay } from '../../src/core/engine/replay';
import { Session } from '../../src/core/engine/session';
import { fakeClock } from '../support/clock';
import { counter, openCounter, playOn, envOn } from '../support/counter';
import { causeOf } from '../support/words';

const played = (moves, setup?) => playOn(openCounter(envOn('a'), { setup }), moves).play;

describe('undo and redo', () => {
  test('go by whole turns, clock and all', () => {
    const play = played('5++3');
    play.rewind(play.snapshot.cursor - 1);
    expect(play.snapshot).toMatchObject({ cursor: 1, time: 1000, state: { total: 5 } });
    play.advance(60_000);
    expect(play.redo().flatMap(({ events }) => events)).toEqual(['+', '+', '3']);
    expect(play.snapshot).toMatchObject({ cursor: 4, time: 4000, state: { total: 10 } });
  });

  test('a new move forgets what was undone, and an illegal one does not', () => {
    const play = played('123');
    play.rewind(1);
    expect(play.move('?')).toEqual([]);
    expect(play.canRedo).toBe(true);
    play.move('9');
    expect(play.log.map(({ move }) => move)).toEqual(['1', '9']);
    play.rewind(1);
    expect(play.snapshot.state.total).toBe(1);
  });
});

describe('replay', () => {
  const historyOf = (text, time) => ({
    setup: '10 100',
    log: parseLog(text).value,
    cursor: text.split(' ').length,
    time,
  });

  test('keeps a scheduled tick before a move at the same time, and stops the clock at the end', () => {
    expect(replay(counter.rules, historyOf('0:1 2s:1', 9999)).value).toMatchObject({ time: 300, state: { total: -1 } });
  });

  test('names an illegal move, a move after the end and a clock that stops early', () => {
    expect(causeOf(replay(counter.rules, historyOf('0:1 1:x', 5)))).toBe('Move 2, “x”, is illegal.');
    expect(causeOf(replay(counter.rules, historyOf('0:9 0:9 0:1', 5)))).toBe('Move 3, “1”, is illegal.');
    expect(causeOf(replay(counter.rules, historyOf('z:1', 5)))).toMatch(/clock stops/);
  });

  test('a log is written as waits in base 36', () => {
    const log = [
      { move: 'd2-d4', at: 0 },
      { move: 'a:b', at: 1296 },
    ];
    expect(formatLog(log)).toBe('0:d2-d4 100:a:b');
    expect(parseLog('0:d2-d4 100:a:b').value).toEqual(log);
    expect(causeOf(parseLog('0:a -1:b'))).toBe('Move 2 cannot be read.');
  });
});

describe('a session', () => {
  function running(setup) {
    const clock = fakeClock();
    const play = played('', setup);
    return { clock, play, session: new Session(counter, play, clock, { step() {}, tick() {} }) };
  }

  test('starts an untimed clock at the first move, stops it when hidden, and keeps no timer', () => {
    const { clock, play, session } = running('50');
    clock.pass(9000);
    session.move('1');
    clock.pass(2000);
    expect(clock.pending()).toBe(0);
    session.stop();
    clock.pass(9000);
    session.catchUp();
    session.move('1');
    expect(play.log.map(({ at }) => at)).toEqual([0, 2000]);
  });

  test('a timed play takes no move until it is resumed, and stands still while paused', () => {
    const { clock, play, session } = running('50 1000');
    session.move('9');
    expect([session.phase, play.log.length]).toEqual(['paused', 0]);
    session.resume();
    session.move('9');
    clock.pass(2500);
    session.stop();
    clock.pass(60_000);
    session.resume();
    clock.pass(500);
    expect(play.snapshot).toMatchObject({ time: 3000, state: { total: 6 } });
  });

  test('nobody loses to a stall', () => {
    const { clock, play, session } = running('50 1000');
    session.resume();
    session.move('3');
    clock.stall(60_000);
    expect(play.snapshot.state.total).toBe(2);
    clock.pass(10_000);
    expect([session.phase, play.snapshot.time, clock.pending()]).toEqual(['ended', 4000, 0]);
  });
});

test('the first finish is the one that counts, with the help used by then', () => {
  const open = playOn(openCounter(envOn('a'), { setup: '10' }), '55');
  open.play.rewind(1);
  open.saved.noteHelp('undos');
  playOn(open, '9');
  expect(open.summary).toMatchObject({
    score: '14',
    undos: 1,
    finish: { score: '10', helped: false, moves: 2, time: 2000 },
  });
});

test('a position that is over before any move is not a finish', () => {
  const open = openCounter(envOn('a'), { setup: '1' });
  open.play.snapshot = { ...open.play.snapshot, state: { ...open.play.snapshot.state, total: 1 } };
  open.update();
  expect([open.summary.outcome, open.summary.finish]).toEqual(['won', undefined]);
});

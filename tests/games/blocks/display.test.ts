import { expect, test } from 'vitest';
import { game } from '../../../src/games/blocks/game';
import { describeWell } from '../../../src/games/blocks/display';
import { run, scene } from './support';

function heard(state, script) {
  const after = run(state, script);
  return game.display.narrate(after.events, after);
}

test('the well is described fully enough to play from', () => {
  const state = { ...scene('#......... ...#..####', 'T'), queue: ['I', 'O', 'S', 'Z'], held: 'L' };
  expect(describeWell(state)).toBe(
    'T, pointing up, in columns 4 to 6, at row 20. Lands on row 2, covers 2 gaps. ' +
      'Column heights: 2, 0, 0, 1, 0, 0, 1, 1, 1, 1. 1 covered gap. Next: I, O, S. Holding L.',
  );
});

test('Zen announces every move, and a falling game only each new piece', () => {
  expect(heard(scene('####...###', 'T'), 'R').detail).toContain(
    'columns 5 to 7, at row 20. Lands on row 1, clears 1 row',
  );
  expect(heard(scene('', 'T', 'marathon 1'), 'R 2000')).toBeUndefined();
  expect(heard(scene('', 'T', 'marathon 1'), 'X').detail).toMatch(/^[IOTSZJL]$/);
});

test('a clear is named, with what it earned', () => {
  const slot = (setup) => scene('####...... ###...#### ####.#####', 'T', setup);
  const streak = { ...slot().tally, lines: 9, run: 2, wasDifficult: true };
  expect(heard({ ...slot('marathon 1'), tally: streak }, 'C D18 C X').text).toBe(
    'Back-to-back T-spin double, combo 2: +1,900. Level 2.',
  );
  expect(heard(slot('sprint 1'), 'C X').text).toBe('Single: 39 rows to go.');
});

test('a hint stays while the piece moves or is held, and goes when one locks', () => {
  const state = scene('', 'T', 'marathon 1');
  const isSame = (script) => game.flow.positionKey(run(state, script)) === game.flow.positionKey(state);
  expect(['L C 3000', 'H', 'X'].map(isSame)).toEqual([true, true, false]);
});

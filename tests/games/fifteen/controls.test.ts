import { expect, test } from 'vitest';
import { controls } from '../../../src/games/fifteen/controls';
import { stateOf } from './support';

const state = stateOf('1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');
const CELL = 80;
const C3 = { x: 2.5, y: 2.5 };

/** Presses, drags through offsets in pixels, and ends as told at the last. */
function stroke(from, offsets, ending = 'lift') {
  const path = [[0, 0], ...offsets];
  const kinds = ['press', ...offsets.map(() => 'drag'), ending];
  return kinds.reduce(
    ({ gesture }, kind, index) => {
      const [x, y] = path[Math.min(index, offsets.length)];
      const at = { x: from.x + x / CELL, y: from.y + y / CELL };
      return controls.read(gesture, { kind, finger: 0, from, at, travel: { x, y } }, { state });
    },
    { gesture: controls.idle },
  );
}

const across = (...xs) => xs.map((x) => [x, 0]);

test.each([
  ['a tap', [], ['LL']],
  ['a hasty tap', [[9, 9]], ['LL']],
  ['a short flick', across(-22), ['LL']],
  ['a slanted swipe', [[-30, 25]], ['LL']],
  ['a swipe far past the gap', across(-400), ['LL']],
  ['a swipe away from the gap', across(50), undefined],
  ['a swipe across the row', [[-5, 60]], undefined],
  ['a drag that comes part of the way back', across(-70, -30), undefined],
  ['a drag that comes right back', across(-70, 0), undefined],
])('%s', (_, offsets, moves) => {
  const reaction = stroke(C3, offsets);
  expect([reaction.moves, reaction.gesture]).toEqual([moves, controls.idle]);
});

test('a run follows the finger as far as the gap, and no further', () => {
  expect(stroke(C3, across(-20), 'drag').gesture.drag).toMatchObject({ run: { tiles: [9, 10] }, amount: 0.25 });
  expect(stroke(C3, across(-300), 'drag').gesture.drag.amount).toBe(1);
});

test('a cancelled touch, and one on the gap or off the board, does nothing', () => {
  expect(stroke(C3, across(-80), 'cancel')).toEqual({ gesture: {} });
  expect(stroke({ x: 0.5, y: 2.5 }, [])).toEqual({ gesture: {} });
  expect(stroke({ x: 4.2, y: 2.5 }, [])).toEqual({ gesture: {} });
});

test('a tile or an arrow that cannot move says why', () => {
  const key = (name) => controls.read({}, { kind: 'key', key: name, down: true }, { state });
  expect(stroke({ x: 1.5, y: 0.5 }, []).say).toBe('Tile 2 is not in the gap’s row or column.');
  expect([key('ArrowUp').moves, key('ArrowRight').say]).toEqual([['U'], 'No tile can slide right.']);
});

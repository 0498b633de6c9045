import { expect, test } from 'vitest';
import { parseCell } from '../../../src/core/cell';
import { controls } from '../../../src/games/jewels/controls';
import { nameOf } from '../../../src/games/jewels/rules/notation';
import { rules } from '../../../src/games/jewels/rules';
import { draw, settled, startOn } from './boards';

const START = startOn(draw('.....r', 'rr.r..rr', '', '', '', '', '', '....r.rr'));

function touch(kind, cell, x = 0, y = 0, finger = 0) {
  const from = { x: parseCell(cell).x + 0.5, y: parseCell(cell).y + 0.5 };
  return { kind, finger, from, at: { x: from.x + x, y: from.y + y }, strayed: Math.hypot(x, y) > 0.2 };
}

const tap = (cell) => [touch('press', cell), touch('lift', cell)];

function feed(inputs, state = START, idle = controls.idle) {
  return inputs.reduce(
    ({ gesture, moves }, input) => {
      const answer = controls.read(gesture, input, { state, prefs: {}, now: 0 });
      return { gesture: answer.gesture, moves: [...moves, ...(answer.moves ?? [])] };
    },
    { gesture: idle, moves: [] },
  );
}

test.each([
  [
    'a long swipe swaps with the neighbour, once',
    [touch('press', 'd2'), touch('drag', 'd2', -0.6, 0.3), touch('drag', 'd2', -2), touch('lift', 'd2', -2)],
    ['d2-c2'],
  ],
  ['a short flick acts on lifting', [touch('press', 'd2'), touch('lift', 'd2', -0.35)], ['d2-c2']],
  ['taps may drift', [touch('press', 'c2'), touch('lift', 'c2', 0.25), ...tap('d2')], ['c2-d2']],
  ['a far tap picks anew', [...tap('h5'), ...tap('d2'), ...tap('c2')], ['d2-c2']],
  ['a second tap puts a jewel down', [...tap('d2'), ...tap('d2'), ...tap('c2')], []],
  [
    'two thumbs may overlap',
    [touch('press', 'd2'), touch('press', 'c2', 0, 0, 1), touch('lift', 'd2'), touch('lift', 'c2', 0, 0, 1)],
    ['d2-c2'],
  ],
  [
    'a cancelled touch does nothing',
    [...tap('c2'), touch('press', 'd2'), touch('drag', 'd2', -1.4), touch('cancel', 'd2', -1.4)],
    [],
  ],
  [
    'a swipe slid back does nothing, even beside a picked jewel',
    [...tap('c2'), touch('press', 'd2'), touch('drag', 'd2', -1), touch('lift', 'd2', -0.1)],
    [],
  ],
  ['a swipe off the edge does nothing', [touch('press', 'h1'), touch('drag', 'h1', 1), touch('lift', 'h1', 1)], []],
  ['Shift and an arrow swap', [{ kind: 'key', key: 'Shift+ArrowLeft', down: true, cell: parseCell('d2') }], ['d2-c2']],
])('%s', (_, inputs, moves) => {
  expect(feed(inputs).moves).toEqual(moves);
});

test('a pulled jewel goes no further than its neighbour’s place', () => {
  expect(feed([touch('press', 'd2'), touch('drag', 'd2', -3, 1)]).gesture.holds[0].pull).toEqual({ x: -1, y: 0 });
});

test('a swap that matches nothing springs back', () => {
  expect(feed([...tap('a5'), ...tap('b5')])).toEqual({
    gesture: { holds: [], refused: { from: 32, to: 33 } },
    moves: [],
  });
});

test('a picked jewel stays picked as it falls, and is let go when it is taken', () => {
  const { state, events } = rules.play(START, 'e8-f8', 0);
  const after = (cell) => feed([{ kind: 'step', events }], state, feed(tap(cell)).gesture).gesture.selected;
  expect([nameOf(after('g4')), after('g8')]).toEqual(['g5', undefined]);
});

test('a good swap of falling jewels is made when they land', () => {
  const step = rules.play(START, 'e8-f8', 0);
  const early = feed([...tap('f2'), ...tap('f3')], step.state);
  expect([early.moves, controls.wakeAt(early.gesture)]).toEqual([[], Infinity]);
  const { state, events } = settled({ ...step, events: [] });
  const { gesture } = feed([{ kind: 'step', events }], state, early.gesture);
  expect(controls.wakeAt(gesture)).toBe(0);
  const made = feed([{ kind: 'wake' }], state, gesture);
  expect([made.moves, controls.wakeAt(made.gesture)]).toEqual([['f2-f3'], Infinity]);
});

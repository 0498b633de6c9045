import { expect, test } from 'vitest';
import { indexOf, parseCell } from '../../../src/core/cell';
import { holeName, placeOf } from '../../../src/games/pegs/rules/board';
import { controls } from '../../../src/games/pegs/controls';
import { after, stateOf } from './support';

const BOARD = 'xxoxo/ooxoo/xxxxo/ooooo';
const KINDS = { down: 'press', over: 'drag', up: 'lift', cancel: 'cancel' };

/** Acts out steps such as "down a1", "over b1+0.3", "up c1 2" (the second finger) and "key a1". */
function act(script, position = BOARD) {
  let state = stateOf(position);
  let gesture = controls.idle;
  let said = undefined;
  const moves = [];
  const starts = {};
  const strays = {};
  for (const [verb, spot, finger = '1'] of script.split(', ').map((step) => step.split(' '))) {
    const cell = parseCell(spot.slice(0, 2));
    const place = placeOf(state, indexOf(state, cell));
    const at = { x: place.x + 0.5 + Number(spot.slice(2)), y: place.y + 0.5 };
    if (verb === 'down') {
      starts[finger] = at;
      strays[finger] = false;
    }
    const from = starts[finger] ?? at;
    strays[finger] ||= Math.hypot(at.x - from.x, at.y - from.y) > 0.2;
    const touch = { kind: KINDS[verb], finger: Number(finger), from, at, strayed: strays[finger] };
    const reaction = controls.read(gesture, verb === 'key' ? { kind: 'activate', cell } : touch, { state });
    gesture = reaction.gesture;
    said = reaction.say;
    moves.push(...(reaction.moves ?? []));
    state = after(state, reaction.moves ?? []);
  }
  return { moves: moves.join(' '), ready: gesture.chosen === undefined ? '' : holeName(state, gesture.chosen), said };
}

test.each([
  ['a drag', 'down a1, over b1, up c1', 'a1-c1', 'c1'],
  ['a drag that falls a little short', 'down a1, over b1, up c1-0.7', 'a1-c1', 'c1'],
  ['a drag that holds the peg by its edge', 'down a1+0.4, over b1, up c1+1', 'a1-c1', 'c1'],
  ['a drop on the neighbour', 'down a1, over b1, up b1', '', ''],
  ['a drop on a hole out of reach', 'down a1, over b2, up e1', '', ''],
  ['a drag that comes back', 'down a1, over c1, up a1', '', 'a1'],
  ['a cancelled drag', 'down a1, over c1, cancel c1', '', ''],
  ['a cancelled tap on the hole', 'down a1, up a1, down c1, cancel c1', '', 'a1'],
  ['tap, tap', 'down a1, up a1, down c1, up c1', 'a1-c1', 'c1'],
  ['taps that drift', 'down a1, over a1+0.3, up a1+0.3, down c1, over c1+0.3, up c1+0.3', 'a1-c1', 'c1'],
  ['one more tap for a second jump', 'down a1, up c1, down e1, up e1', 'a1-c1 c1-e1', ''],
  ['a change of mind', 'key a1, key c3, key e3', 'c3-e3', ''],
  ['a tap on a hole out of reach', 'key a1, key e1', '', ''],
  ['thumbs that roll', 'down a1, down c1 2, up a1, up c1 2', 'a1-c1', 'c1'],
  ['a thumb that rests on the peg while the other taps', 'down a1, down c1 2, up c1 2, up a1', 'a1-c1', 'c1'],
  [
    'a thumb that is on the next peg before the other lifts',
    'down a1, down c1 2, up a1, down c3, up c1 2, up c3, down e3 2, up e3 2',
    'a1-c1 c3-e3',
    '',
  ],
  ['two drags at once', 'down a1, down c3 2, over b1, over d3 2, up c1, up e3 2', 'a1-c1 c3-e3', ''],
  ['a stray thumb during a drag', 'down a1, over b1, down e4 2, up e4 2, over c1, up c1', 'a1-c1', 'c1'],
  ['a drag while a thumb rests on a hole', 'down e4 2, down a1, over b1, up c1', 'a1-c1', 'c1'],
])('%s', (_, script, moves, ready) => {
  expect(act(script)).toMatchObject({ moves, ready });
});

test('a chosen peg says where it can go', () => {
  expect(act('key c3').said).toBe('c3 can jump to c1 or e3.');
  expect(act('key a3')).toMatchObject({ ready: '', said: 'The peg on a3 has no jump.' });
});

test('the triangle is touched where it is drawn', () => {
  expect(act('down c3, over b2, up a1', 'triangle:o/xx/xxx').moves).toBe('c3-a1');
});

import { describe, expect, test } from 'vitest';
import { formatBindings, readPrefs } from '../../../src/core/contract/options';
import { advance, makeMove } from '../../../src/core/engine/replay';
import { game } from '../../../src/games/blocks/game';
import { journey } from '../../../src/games/blocks/journey';
import { shownPreviews } from '../../../src/games/blocks/view/previews';
import { run, scene, start } from './support';

const { controls, rules } = game;
const CELL = 30;
const FRAME = 16;

/** Simulated input, wired to the rules as the play screen wires it. */
class Player {
  gesture = controls.idle;
  moves = [];
  fingers = new Map();

  constructor(setup = 'zen 1', settings = {}) {
    this.snapshot = { state: scene('', 'T', setup), time: 0, cursor: 0 };
    this.prefs = { ...readPrefs(game.menu.options, {}, ''), ...settings };
  }

  get state() {
    return this.snapshot.state;
  }

  get played() {
    return this.moves.join(' ');
  }

  #read(input) {
    const reaction = controls.read(this.gesture, input, {
      state: this.state,
      prefs: this.prefs,
      now: this.snapshot.time,
    });
    this.gesture = reaction.gesture;
    return reaction;
  }

  #onStep = ({ events }, snapshot) => {
    this.snapshot = snapshot;
    this.#read({ kind: 'step', events });
  };

  send(input) {
    const { moves = [], say } = this.#read(input);
    this.said = say;
    for (const move of moves) if (makeMove(rules, this.snapshot, move, this.#onStep)) this.moves.push(move);
    return this;
  }

  wait(ms) {
    for (let left = ms; left > 0; left--) {
      this.snapshot = advance(rules, this.snapshot, this.snapshot.time + 1, this.#onStep);
      if (controls.wakeAt(this.gesture) <= this.snapshot.time) this.send({ kind: 'wake' });
    }
    return this;
  }

  #touch(kind, finger) {
    const { x, y, strayed, side } = this.fingers.get(finger);
    const at = { x: x / CELL, y: y / CELL };
    return this.send({ kind, finger, from: { x: 0, y: 0 }, at, travel: { x, y }, strayed, side });
  }

  press(side = 'right', finger = 0) {
    this.fingers.set(finger, { x: 0, y: 0, strayed: false, side });
    return this.#touch('press', finger);
  }

  /** Moves by pixels, a frame at a time. */
  drag(right, down, frames, finger = 0) {
    const tip = this.fingers.get(finger);
    for (let frame = 0; frame < frames; frame++) {
      tip.x += right / frames;
      tip.y += down / frames;
      tip.strayed ||= Math.hypot(tip.x, tip.y) > 10;
      this.wait(FRAME).#touch('drag', finger);
    }
    return this;
  }

  lift = (finger = 0) => this.#touch('lift', finger);
  cancel = () => this.#touch('cancel', 0);
  flick = (right = 0) => this.press().drag(right, 120, 5).lift();
  key = (key, down = true) => this.send({ kind: 'key', key, down });
  pad = (pad, down = true) => this.send({ kind: 'pad', pad, down });

  /** Lowers the piece to the floor, from where it locks by itself in 500 ms. */
  land() {
    this.snapshot = makeMove(rules, this.snapshot, 'D19');
    return this;
  }
}

describe('a drag', () => {
  test('moves the piece column by column, and back', () => {
    expect(new Player().press().drag(90, 6, 30).drag(-60, 0, 20).lift().played).toBe('R R R L L');
  });

  test('may begin after a rest, and a quick one is one move', () => {
    expect(new Player().press().wait(900).drag(-90, 0, 1).lift().played).toBe('L3');
  });

  test('comes back from a wall at once, however far it went past', () => {
    expect(new Player().press().drag(-300, 0, 1).drag(30, 0, 5).played).toBe('L3 R');
  });

  test('does not rock the piece when the finger trembles', () => {
    const player = new Player().press().drag(21, 0, 7);
    for (let shake = 0; shake < 5; shake++) player.drag(-4, 1, 1).drag(4, -1, 1);
    expect(player.lift().played).toBe('R');
  });

  test.each([
    ['low', 'R R'],
    ['medium', 'R R R'],
    ['high', 'R R R R'],
  ])('of %s sensitivity', (sensitivity, moves) => {
    expect(new Player('zen 1', { sensitivity }).press().drag(84, 0, 28).lift().played).toBe(moves);
  });

  test('down lowers the piece, without shifting or dropping it', () => {
    expect(new Player().press().drag(50, 120, 40).lift().played).toBe('D D D D');
  });

  test('down and then across tucks the piece', () => {
    expect(new Player().press().drag(0, 60, 20).drag(-70, 0, 25).lift().played).toBe('D D L L');
  });

  test('that is fast, but stops before lifting, only lowers', () => {
    const player = new Player().press().drag(0, 120, 4).wait(200);
    expect(player.played).toBe('D4');
    expect(player.lift().played).toBe('D4');
    expect(controls.wakeAt(player.gesture)).toBe(Infinity);
  });
});

describe('a flick', () => {
  test.each([0, 40, -80, 120, -150])('slanted by %i px drops and never shifts', (right) => {
    expect(new Player().flick(right).played).toBe('X');
  });

  test('that curls at the end never shifts', () => {
    expect(new Player().press().drag(10, 90, 3).drag(50, 10, 2).lift().played).toBe('X');
  });

  test('straight after a drag drops where the drag ended', () => {
    expect(new Player().press().drag(78, 0, 20).drag(45, 90, 6).lift().played).toBe('R R X');
  });

  test('after a rest still drops', () => {
    expect(new Player().press().wait(700).drag(0, 90, 4).lift().played).toMatch(/^(D )?X$/);
  });

  test('is not made by a small slip, or by a sagging sideways drag', () => {
    expect(new Player().press().drag(0, 18, 1).lift().played).toBe('');
    expect(new Player().press().drag(90, 36, 3).lift().played).toBe('R R R');
  });

  test.each([3, 40])('up, over %i frames, holds', (frames) => {
    expect(new Player().press().drag(35, -80, frames).lift().played).toBe('H');
  });

  test('up says why it cannot hold', () => {
    expect(new Player('classic 1').press().drag(0, -80, 3).lift().said).toBe('Classic has no hold.');
  });
});

describe('a tap', () => {
  test('rotates towards its half of the screen, however slow or shaky', () => {
    expect(new Player().press('right').lift().press('left').drag(5, 6, 2).wait(900).lift().played).toBe('C A');
  });

  test('counts for each of two overlapping thumbs', () => {
    expect(new Player().press('left', 0).press('right', 1).lift(0).lift(1).played).toBe('A C');
  });

  test('rotates while the other thumb drags', () => {
    expect(new Player().press('left').drag(-30, 0, 5).press('right', 1).lift(1).drag(-30, 0, 5).played).toBe('L C L');
  });
});

test('a cancelled tap or flick makes no move', () => {
  expect(new Player().press().cancel().press().drag(0, 120, 5).cancel().wait(500).played).toBe('');
});

describe('one gesture never drops two', () => {
  test('a touch belongs to the piece it began on', () => {
    const player = new Player('marathon 1').land().press().wait(900).drag(60, 0, 5).drag(0, 120, 4).lift();
    expect([player.played, player.state.tally.pieces]).toEqual(['', 1]);
  });

  test('two thumbs flicking together drop one piece', () => {
    const player = new Player().press('left', 0).press('right', 1).drag(0, 90, 2, 0).drag(0, 90, 2, 1);
    expect(player.lift(0).lift(1).played).toBe('X');
  });

  test.each([
    ['flick', (player) => player.flick()],
    ['key', (player) => player.key(' ').key(' ', false)],
    ['button', (player) => player.pad('drop').pad('drop', false)],
  ])('a drop by %s just after a piece locked by itself is ignored', (_, drop) => {
    const player = new Player('marathon 1').land().wait(600);
    expect(drop(player).played).toBe('');
    expect(drop(player.wait(300)).played).toBe('X');
  });

  test('but deliberate drops can follow each other at once', () => {
    expect(new Player('marathon 1').flick().flick().played).toBe('X X');
  });

  test('a held drop key or Down key does not carry over', () => {
    expect(new Player('marathon 1').key(' ').wait(900).played).toBe('X');
    const { moves, state } = new Player('marathon 1').key('ArrowDown').wait(2200);
    expect([moves.length, state.tally.pieces]).toEqual([19, 1]);
  });
});

describe('a held button', () => {
  test.each([
    ['slow', 1],
    ['medium', 2],
    ['fast', 4],
  ])('repeats at the %s pace until let go', (repeat, moves) => {
    const player = new Player('zen 1', { repeat }).pad('right').wait(200).pad('right', false).wait(500);
    expect(player.moves).toHaveLength(moves);
  });

  test('gives way to the opposite one, and then carries on', () => {
    const player = new Player().key('ArrowLeft').key('ArrowRight').wait(230).key('ArrowRight', false).wait(10);
    expect(player.played).toBe('L R R R L');
  });

  test('goes on while the other thumb rotates, and stops with its piece', () => {
    expect(new Player().pad('left').pad('rotate').wait(190).pad('drop').wait(500).played).toBe('L C L X');
  });
});

describe('handling by numbers', () => {
  test('a released pace still applies, and a number overrides only its own part', () => {
    const prefs = readPrefs(game.menu.options, { 'blocks.repeat': 'slow', 'blocks.delay': '1000' }, 'blocks');
    const player = new Player('zen 1', prefs).key('ArrowRight');
    expect([999, 1, 99, 1].map((ms) => player.wait(ms).moves.length)).toEqual([1, 2, 2, 3]);
    expect(new Player('zen 1', prefs).key('ArrowDown').wait(400).played).toBe('D D D');
  });

  test('an instant repeat waits for the delay, keeps to the wall, and then sleeps', () => {
    const player = new Player('zen 1', { delay: '80', interval: '0' }).key('ArrowLeft');
    expect(player.wait(79).played).toBe('L');
    expect(player.wait(5).key('KeyX').wait(5).key(' ').wait(5).played).toMatch(/^L L2 C L X L[34]$/);
    expect(controls.wakeAt(player.gesture)).toBe(Infinity);
  });

  test('lowering has its own speed, and instant lowering does not lock', () => {
    expect(new Player('zen 1', { lowering: '500' }).key('ArrowDown').wait(1000).played).toBe('D D D');
    const player = new Player('zen 1', { lowering: '0' }).key('ArrowDown').wait(50);
    expect([player.played, player.state.tally.pieces]).toEqual(['D D18', 0]);
  });

  test('instant lowering and sliding together tuck under a ledge', () => {
    const player = new Player('zen 1', { delay: '50', interval: '0', lowering: '0' });
    player.snapshot.state = scene('###....... .......... ..........', 'O');
    player.key('ArrowDown').key('ArrowLeft').wait(60);
    expect(player.state.piece).toMatchObject({ x: 0, y: 1 });
  });

  test("a gamepad's held direction carries over to the next piece", () => {
    const player = new Player().send({ kind: 'pad', pad: 'left', down: true, isPhysical: true });
    expect(player.pad('drop').wait(190).played).toBe('L X L');
  });
});

describe('a half turn', () => {
  function flipped(drawing, piece) {
    const player = new Player();
    player.snapshot.state = scene(drawing, piece);
    return player.pad('flip');
  }

  test('is two rotations', () => {
    expect(new Player().key('KeyA').played).toBe('C C');
  });

  test('goes the way round that leaves the piece in place', () => {
    const player = flipped('.....#.... .......... ..........', { kind: 'J', turn: 0, x: 3, y: 2 });
    expect([player.played, player.state.piece]).toEqual(['A A', { kind: 'J', turn: 2, x: 3, y: 2 }]);
  });

  test('does nothing where there is no room', () => {
    expect(flipped('####.##### '.repeat(8), { kind: 'I', turn: 1, x: 2, y: 3 }).played).toBe('');
  });
});

describe('keys', () => {
  const prefsFor = (keys) => readPrefs(game.menu.options, { 'blocks.keys': keys }, 'blocks');

  test("of the player's own replace the usual ones", () => {
    const prefs = prefsFor(formatBindings([[','], ['.'], ['m'], ['Enter'], [' '], ['1'], ['2'], ['Shift']]));
    expect(new Player('zen 1', prefs).key('ArrowLeft').key(',').key(' ').key('Shift').played).toBe('L C H');
    expect(controls.chosenKeys(prefs)).not.toContain('ArrowLeft');
  });

  test.each(['', 'wasd', 'a\nb', '\n'.repeat(7)])('stored as %j fall back to the arrows', (keys) => {
    expect(controls.chosenKeys(prefsFor(keys))).toEqual(controls.keys);
  });
});

test.each(['corners', 'cross'])('the %s layout has every action, each in a place of its own', (layout) => {
  const { state, prefs } = new Player('zen 1', { layout });
  const pads = controls.pads(state, prefs);
  expect(pads.map(({ id }) => id).sort()).toEqual('down drop flip hold left right rotate unrotate'.split(' '));
  expect(new Set(pads.map(({ place }) => JSON.stringify(place))).size).toBe(8);
});

test('five previews are the pieces that come, across the end of a bag', () => {
  const states = [start('zen 7')];
  for (let turn = 0; turn < 20; turn++) states.push(run({ ...states[turn], stack: [] }, 'X'));
  const kinds = states.map(({ piece }) => piece.kind);
  for (let turn = 0; turn < 15; turn++) expect(shownPreviews(states[turn], 5)).toEqual(kinds.slice(turn + 1, turn + 6));
  expect(['classic 1', 'daily 1 123'].map((setup) => shownPreviews(start(setup), 5).length)).toEqual([1, 3]);
});

test('buttons can be switched off, and Classic has none for Hold', () => {
  const labels = ({ state, prefs }) => controls.pads(state, prefs).map(({ label }) => label);
  expect(labels(new Player())).toEqual(['Hold', 'Left', 'Right', 'Down', 'Rotate', 'Drop']);
  expect(labels(new Player('classic 1'))).not.toContain('Hold');
  expect(labels(new Player('zen 1', { pads: 'off' }))).toEqual([]);
});

describe('a lesson', () => {
  const turnsOf = ({ setup, line }) =>
    line.map((turn, index) => ({
      turn,
      state: index ? run(start(setup), line.slice(0, index).join(' ')) : start(setup),
    }));
  const turns = journey.stops.filter(({ id }) => journey.lessons[id]).flatMap(turnsOf);

  function copy(player, { pad, side, stroke, isFlick }) {
    if (pad) {
      expect(controls.pads(player.state, player.prefs).map(({ id }) => id)).toContain(pad);
      for (const down of [true, false]) player.send({ kind: 'pad', pad, down });
      return;
    }
    player.press(side);
    if (stroke) player.drag(stroke.x * 10 * CELL, stroke.y * 10 * CELL, isFlick ? 8 : 23);
    player.wait(isFlick ? 0 : 360).lift();
  }

  test.each([
    { layout: 'row' },
    { layout: 'corners' },
    { layout: 'cross' },
    { pads: 'off', sensitivity: 'low' },
    { pads: 'off', sensitivity: 'medium' },
    { pads: 'off', sensitivity: 'high' },
  ])('shows touches that make its moves with %j', (settings) => {
    for (const { turn, state } of turns) {
      const player = new Player('zen 1', settings);
      player.snapshot = { state, time: state.since, cursor: 0 };
      for (const touch of journey.demonstrate(state, turn.split(' ')).chosenTouches(player.prefs)) copy(player, touch);
      expect(player.state.stack, turn).toEqual(run(state, turn).stack);
    }
  });

  test('names a button only while the buttons are on show', () => {
    const { text } = journey.lessons[journey.stops[30].id];
    expect(text({ pads: 'on' })).toMatch(/^Press Down/);
    expect(text({ pads: 'off' })).toMatch(/^Drag it all the way down/);
  });
});

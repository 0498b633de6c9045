import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatScoreOf } from '../../../src/text/results';
import { advance, makeMove, replay } from '../../../src/core/engine/replay';
import { unwrap } from '../../../src/core/result';
import { game } from '../../../src/games/blocks/game';
import { bottomOf, KINDS, kicksOf } from '../../../src/games/blocks/rules/pieces';
import { rules } from '../../../src/games/blocks/rules';
import { fits } from '../../../src/games/blocks/rules/stack';
import { levelOf, previewsOf } from '../../../src/games/blocks/rules/state';
import { run, scene, stackOf, start } from './support';
import { causeOf } from '../../support/words';

const withTally = (state, tally) => ({ ...state, tally: { ...state.tally, ...tally } });
const SHAFT = '#########. ';
const UPRIGHT_I = 'C R4 X';

describe('pieces', () => {
  test.each([
    ['I', 'X', '...IIII...'],
    ['O', 'X', '....OO.... ....OO....'],
    ['T', 'X', '....T..... ...TTT....'],
    ['S', 'X', '....SS.... ...SS.....'],
    ['Z', 'X', '...ZZ..... ....ZZ....'],
    ['J', 'X', '...J...... ...JJJ....'],
    ['L', 'X', '.....L.... ...LLL....'],
    ['J', 'C X', '....JJ.... ....J..... ....J.....'],
    ['L', 'A L3 X', 'LL........ .L........ .L........'],
    ['T', 'C L4 C X', 'TTT....... .T........'],
    ['I', 'C R4 C X', '......IIII'],
  ])('%s after %s', (kind, script, drawing) => {
    expect(run(scene('', kind), script).stack).toEqual(stackOf(drawing));
  });

  test.each([
    ['T', 0, 1, '0,0 -1,0 -1,1 0,-2 -1,-2'],
    ['T', 0, -1, '0,0 1,0 1,1 0,-2 1,-2'],
    ['S', 2, -1, '0,0 -1,0 -1,1 0,-2 -1,-2'],
    ['L', 3, -1, '0,0 -1,0 -1,-1 0,2 -1,2'],
    ['I', 0, -1, '0,0 -1,0 2,0 -1,2 2,-1'],
    ['I', 1, -1, '0,0 2,0 -1,0 2,1 -1,-2'],
    ['I', 3, 1, '0,0 1,0 -2,0 1,-2 -2,1'],
  ])('%s kicks from turn %i by %i', (kind, turn, way, kicks) => {
    expect(
      kicksOf({ kind, turn, x: 0, y: 0 }, way)
        .map(({ x, y }) => `${x},${y}`)
        .join(' '),
    ).toBe(kicks);
  });

  test('come in bags of seven', () => {
    let state = start('zen 77');
    const seen = Array.from({ length: 70 }, () => {
      const { kind } = state.piece;
      state = run({ ...state, stack: [] }, 'X');
      return kind;
    });
    const bags = seen.join('').match(/.{7}/g);
    for (const bag of bags) expect(bag.split('').toSorted()).toEqual(KINDS.toSorted());
    expect(new Set(bags).size).toBe(10);
  });

  test('can be held once each, but not in Classic', () => {
    const state = start();
    const held = run(state, 'H');
    expect([held.held, held.piece.kind]).toEqual([state.piece.kind, state.queue[0]]);
    expect(rules.play(held, 'H', 0)).toBeUndefined();
    expect(run(held, 'X H').piece).toEqual(state.piece);
    expect(rules.play(run(start('classic 1'), 'X'), 'H', 0)).toBeUndefined();
    expect([previewsOf(state).length, previewsOf(start('classic 1')).length]).toEqual([3, 1]);
  });
});

describe('scoring', () => {
  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('Classic gives %i rows %i times the level, and nothing more', (rows, points) => {
    const state = withTally(scene(SHAFT.repeat(rows), 'I', 'classic 1'), { lines: 29, run: 3, wasDifficult: true });
    expect(run(state, `D2 ${UPRIGHT_I}`).tally.points).toBe(points * 3);
  });

  test('rows above a cleared one come down', () => {
    const { stack } = run(scene('#......... #########. ##.######. #########.', 'I'), UPRIGHT_I);
    expect(stack).toEqual(stackOf('#........I ##.######I'));
  });

  test('lowering earns a point a row, and dropping two', () => {
    expect(run(scene('', 'T'), 'D4 X').tally.points).toBe(4 + 2 * 15);
  });

  const SLOT = '####...... ###...#### ####.#####';
  const awardOf = (state, script) => run(state, script).locks[0].award;

  test('a T-spin needs a rotation last', () => {
    expect(awardOf(scene(SLOT, 'T'), 'C D18 C X')).toMatchObject({ spin: 'full', lines: 2, points: 1200 });
    expect(awardOf(scene(SLOT, 'T'), 'C X')).toMatchObject({ spin: 'none', lines: 1, points: 100 });
  });

  test('a T-spin with a front corner open is a mini', () => {
    expect(awardOf(scene('.#########', 'T'), 'L3 D18 C X')).toMatchObject({ spin: 'mini', lines: 1, points: 200 });
  });

  test('the last kick makes a T-spin triple', () => {
    const state = scene('##........ #......... #.######## #..####### #.########', 'T');
    expect(awardOf(state, 'D16 L2 C X')).toMatchObject({ spin: 'full', lines: 3, points: 1600 });
  });

  test('back to back earns half as much again, and a combo 50 a link', () => {
    const first = run(scene(SHAFT.repeat(9), 'I', 'marathon 1 5'), UPRIGHT_I);
    const second = { ...first, piece: scene('', 'I').piece };
    expect([first.locks[0].award.points, awardOf(second, UPRIGHT_I).points]).toEqual([800 * 5, (1200 + 50) * 5]);
  });

  test('a plain clear ends back to back, and no clear ends only the combo', () => {
    const state = withTally(scene(SHAFT, 'I'), { wasDifficult: true, run: 2 });
    expect(run(state, UPRIGHT_I).tally).toMatchObject({ wasDifficult: false, run: 3 });
    expect(run(state, 'X').tally).toMatchObject({ wasDifficult: true, run: 0 });
  });

  test('emptying the well earns a bonus', () => {
    const four = scene(SHAFT.repeat(4), 'I');
    expect(awardOf(scene('###....###', 'I'), 'X').points).toBe(100 + 800);
    expect(awardOf(four, UPRIGHT_I).points).toBe(800 + 2000);
    expect(awardOf(withTally(four, { wasDifficult: true }), UPRIGHT_I).points).toBe(1200 + 3200);
  });
});

describe('time', () => {
  const rowsFallen = (state, ms) => state.piece.y - run(state, String(ms)).piece.y;
  const paceAt = (setup, lines) => rules.wakeAt(run(withTally(start(setup), { lines }), 'X'));

  test('Classic has five levels, one more every ten lines', () => {
    const paces = [0, 9, 10, 20, 30, 40, 90].map((lines) => paceAt('classic 1', lines));
    expect(paces).toEqual([400, 400, 320, 240, 200, 160, 160]);
    expect(levelOf(withTally(start('classic 1'), { lines: 90 }))).toBe(5);
  });

  test('Marathon follows the usual curve, to under a millisecond a row', () => {
    for (let level = 1; level <= 20; level++) {
      const ms = 1000 * (0.8 - (level - 1) * 0.007) ** (level - 1);
      expect(rowsFallen(start(`marathon 1 ${level}`), Math.ceil(ms * 10) + 1)).toBeGreaterThanOrEqual(10);
      expect(rowsFallen(start(`marathon 1 ${level}`), Math.floor(ms * 10) - 1)).toBeLessThan(10);
    }
  });

  test('nothing falls or locks in Zen', () => {
    expect(rules.wakeAt(run(start(), 'D19'))).toBe(Infinity);
  });

  const falling = scene('', 'O', 'marathon 1');

  test('a resting piece locks after 500 ms', () => {
    expect(run(falling, 'D19 499').locks).toEqual([]);
    expect(run(falling, 'D19 500').locks).toMatchObject([{ by: 'delay' }]);
  });

  test('fifteen moves put the lock off, and no more', () => {
    const wiggles = `D19 ${'400 L 400 R '.repeat(8)}`;
    expect(run(falling, `${wiggles}99`).locks).toEqual([]);
    expect(run(falling, `${wiggles}100`).locks).toHaveLength(1);
  });

  test('a new lowest row gives the moves back', () => {
    const ledge = scene('#####.....', 'O', 'marathon 1');
    expect(run(ledge, `D18 ${'L R '.repeat(8)}R D ${'400 R 400 L '.repeat(7)}499`).locks).toEqual([]);
  });

  test('spinning on the floor cannot go on for ever', () => {
    for (const kind of KINDS) {
      const { locks } = run(scene('', kind, 'marathon 1 10'), `D19 ${'300 C '.repeat(25)}0`);
      expect(locks.length).toBeGreaterThan(0);
    }
  });
});

describe('endings', () => {
  test('the game ends when a piece cannot enter', () => {
    const after = run(scene('...####... '.repeat(19), 'O'), 'X');
    expect([after.outcome, fits(after.stack, after.piece)]).toEqual(['over', false]);
  });

  test('or when one locks wholly above the well', () => {
    const after = run(scene('.######... '.repeat(20), 'O'), 'L3 X');
    expect([after.outcome, bottomOf(after.piece)]).toEqual(['over', 20]);
  });

  test('Sprint is won at forty lines, and scores its time', () => {
    const after = run(withTally(scene(SHAFT, 'I', 'sprint 1'), { lines: 39 }), `1234 ${UPRIGHT_I}`);
    expect(rules.status(after)).toEqual({ outcome: 'won', score: 1234n, moves: 1 });
    expect(formatScoreOf(game.scoring.variant('sprint'), 83_456n)).toBe('1:23.45');
  });

  test('Dig is won when the rubble has gone, and scores its pieces', () => {
    expect(start('daily 1 09').stack).toEqual(stackOf('#########. .#########'));
    expect(rules.status(run(scene(SHAFT, 'I', 'daily 1 9'), UPRIGHT_I))).toMatchObject({ outcome: 'won', score: 1n });
  });
});

describe('hostile text', () => {
  test.each([
    ['', 'not a deal'],
    ['zen 4294967296', 'not a deal'],
    ['constructor 1', 'no mode called'],
    ['marathon 1 21', 'cannot begin at level 21'],
    ['sprint 1 5', 'cannot begin at level 5'],
    ['daily 1', 'no rubble'],
    [`daily 1 ${'1'.repeat(13)}`, 'not a deal'],
  ])('the setup "%s" is refused', (setup, cause) => {
    expect(causeOf(rules.start(setup))).toContain(cause);
  });

  test.each(['', 'x', 'L0', 'L1', 'L9', 'D20', 'D999', 'R-1', 'XX'])('the move "%s" is illegal', (move) => {
    expect(rules.play(start(), move, 0)).toBeUndefined();
  });
});

test('random play keeps its cells, can be put into words, and replays to the same state', () => {
  const setups = fc.constantFrom('zen 3', 'classic 4', 'sprint 5', 'marathon 6', 'marathon 7 20', 'daily 8 0918');
  const moves = fc.constantFrom('L', 'R', 'L3', 'R4', 'D', 'D9', 'C', 'A', 'H', 'X');
  const cellsIn = ({ stack }) => stack.join('').replaceAll('.', '').length;
  const script = fc.array(fc.tuple(fc.nat(400), moves), { minLength: 60, maxLength: 200 });
  fc.assert(
    fc.property(setups, script, (setup, tries) => {
      let snapshot = { state: start(setup), time: 0, cursor: 0 };
      const log = [];
      for (const [wait, move] of tries) {
        snapshot = advance(rules, snapshot, snapshot.time + wait);
        const next = makeMove(rules, snapshot, move);
        if (next) log.push({ move, at: snapshot.time });
        snapshot = next ?? snapshot;
      }
      const { state } = snapshot;
      expect(cellsIn(state)).toBe(cellsIn(start(setup)) + 4 * state.tally.pieces - 10 * state.tally.lines);
      expect(state.outcome !== 'playing' || fits(state.stack, state.piece)).toBe(true);
      expect(
        JSON.stringify([game.display.ending(state), game.display.readouts(state, 0), game.display.thumbnail(state)]),
      ).not.toMatch(/NaN|undef/);
      expect(unwrap(replay(rules, { setup, log, cursor: log.length, time: snapshot.time })).state).toEqual(state);
    }),
  );
});

import { positions } from '../../../src/games/fifteen/positions';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { hashText, Random } from '../../../src/core/random';
import { isSolvable, solvedBoard, manhattan, parsePath } from '../../../src/games/fifteen/rules/board';
import { dealer } from '../../../src/games/fifteen/deal';
import { game } from '../../../src/games/fifteen/game';
import { parsePosition } from '../../../src/games/fifteen/positions-reader';
import { formatPosition } from '../../../src/games/fifteen/rules/notation';
import { pictureFor } from '../../../src/games/fifteen/pictures';
import { rules } from '../../../src/games/fifteen/rules';
import { after, distancesOn, mixed, stateOf } from './support';
import { causeOf } from '../../support/words';

const UNDONE = /UD|DU|LR|RL/;

describe('sliding', () => {
  const start = stateOf('1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');

  test('a run is one turn, counted per tile', () => {
    const { state, events, endsTurn } = rules.play(start, 'LLL', 0);
    expect(formatPosition(state)).toBe('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
    expect([state.moves, endsTurn]).toEqual([3, true]);
    expect(game.display.narrate(events, state).detail).toBe('Slid 11, 10 and 9 left. Gap at d3. 14 of 15 in place.');
  });

  test('completion is noticed', () => {
    expect(rules.status(after(start, ['LLL'])).outcome).toBe('playing');
    expect(rules.status(after(start, ['LLL', 'U']))).toEqual({ outcome: 'won', score: 4n, moves: 4 });
  });

  test.each(['R', 'LLLL', 'UU', 'LU', 'l', '', 'S', 'S1234'])('“%s” is illegal', (move) => {
    expect(rules.play(start, move, 0)).toBeUndefined();
  });

  test('Shuffle makes 25 moves that count, none undoing the one before, and saved ones keep their meaning', () => {
    const { state, events } = rules.play(start, 'Sabc', 0);
    expect(state.moves).toBe(25);
    expect(events[0].path.join('')).not.toMatch(UNDONE);
    expect(after(start, events[0].path).tiles).toEqual(state.tiles);
    expect(formatPosition(state)).toMatchInlineSnapshot(`"5 0 1 7/11 3 4 2/13 6 10 8/14 9 15 12"`);
  });

  test('Shuffle never solves the board', () => {
    const nearly = stateOf('1 2/0 3');
    for (let seed = 0; seed < 20; seed++) {
      expect(rules.status(after(nearly, [game.flow.action.move(nearly, new Random(seed))])).outcome).toBe('playing');
    }
  });

  test('any text is played or refused, and play keeps a board solvable', () => {
    const side = fc.integer({ min: 2, max: 6 });
    const moves = fc.array(fc.oneof(fc.stringMatching(/^(U+|D+|L|R|S\w{1,3})$/), fc.string()));
    fc.assert(
      fc.property(side, side, moves, (width, height, texts) => {
        const end = texts.reduce(
          (state, text) => rules.play(state, text, 0)?.state ?? state,
          mixed(width, height, 1, 31),
        );
        expect(parsePosition(formatPosition(end)).value.tiles).toEqual(end.tiles);
        expect(isSolvable(end)).toBe(true);
        for (const text of texts) expect(rules.start(`own ${text}`).ok).toBe(false);
      }),
    );
  });
});

describe('the 8-puzzle', () => {
  test('has 181,440 positions, the farthest two 31 moves away', () => {
    const distances = [...distancesOn(3, 3).values()];
    expect([distances.length, ...distances.slice(-3)]).toEqual([181_440, 30, 31, 31]);
  });

  test.each([
    [3, 3],
    [2, 3],
    [3, 2],
    [2, 2],
  ])('on %i × %i, the parity test agrees with what sliding reaches', (width, height) => {
    const random = new Random(8);
    for (let tried = 0; tried < 300; tried++) {
      const tiles = random.shuffled(solvedBoard({ width, height }).tiles);
      expect(isSolvable({ width, height, tiles })).toBe(distancesOn(width, height).has(tiles.join('')));
    }
  });
});

describe('positions', () => {
  test.each([
    '8,1,7\r\n\r\n5,2,4\r\n3,_,6\r\n',
    '8\t1\t7\n5\t2\t4\n3\t9\t6',
    ' "08 01 07 / 05 02 04 / 03 __ 06" ',
    '3X3:8,1,7,5,2,4,3,0,6',
    '8 1 7 5 2 4 3 0 6',
    '[[8, 1, 7], [5, 2, 4], [3, 0, 6]]',
  ])('%j reads as people mean it', (text) => {
    expect(positions.read(text, {}).value).toBe('own 8 1 7/5 2 4/3 0 6');
  });

  test.each([
    ['1 2/2 0', /tile 2 is repeated and tile 3 is missing/],
    ['1 4/2 0', /the gap is repeated/],
    ['1 2 3/4 0', /uneven/],
    ['1 2/q 0', /“q” is not a tile/],
    ['1 2/7 0', /“7” is not a tile/],
    ['1 0 2', /too small/],
    ['1 2 3 4 5 6 7/8 9 10 11 12 0 13', /too large/],
    ['4x4#123', /game ID instead/],
    ['1 2/3 0', /already solved/],
    ['1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0', /cannot be solved.*15 and 14/],
  ])('%s is refused with its cause', (text, cause) => {
    expect(causeOf(positions.read(text, {}))).toMatch(cause);
  });
});

describe('dealing', () => {
  test.each([
    ['3x3', 100],
    ['4x4', 200],
    ['5x5', 800],
    ['6x6', 2000],
  ])('%s is shuffled by %i legal moves, which do not count', (mode, length) => {
    const { setup, opening } = finish(dealer.deal({ mode }, new Random(5), 'upright'));
    const state = rules.start(setup).value;
    expect([opening.length, state.moves, game.scoring.variantOf(state)]).toEqual([length, 0, mode]);
    expect(opening).not.toMatch(UNDONE);
    expect(after({ ...state, ...solvedBoard(state) }, parsePath(opening)).tiles).toEqual(state.tiles);
  });

  test('the daily is frozen, and no solution can beat its par', () => {
    const dailies = ['2026-01-01', '2026-12-25', '2028-02-29'].map((date) =>
      finish(dealer.daily(new Random(hashText(`${date} fifteen`)), date)),
    );
    for (const { setup, target } of dailies) expect(BigInt(manhattan(rules.start(setup).value))).toBe(target);
    expect(dailies.map(({ setup }) => setup)).toMatchInlineSnapshot(`
      [
        "daily 1 10 6 4/5 9 2 8/13 3 0 14/15 7 12 11",
        "daily 2 6 3 4/7 8 13 12/1 11 0 15/5 9 10 14",
        "daily 6 7 5 2/9 1 4 3/10 11 0 15/13 14 12 8",
      ]
    `);
  });
});

test('a drawn picture is its own, and any other is the one that the scene brings', () => {
  expect(pictureFor('tulip-fields', 'blob:mine')).toMatch(/tulip-fields/);
  expect(['tour', 'photo', 'poster'].map((choice) => pictureFor(choice, 'blob:mine'))).toEqual(
    Array(3).fill('blob:mine'),
  );
  expect(pictureFor('photo', undefined)).toBeUndefined();
});

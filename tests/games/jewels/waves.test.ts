import { Random } from '../../../src/core/random';
import { BLANK, BLAST, CELLS, CROSS, findSwaps, PRISM, swapped } from '../../../src/games/jewels/rules/board';
import { nameOf, parseSwap } from '../../../src/games/jewels/rules/notation';
import { freshBoard } from '../../../src/games/jewels/rules/shuffle';
import { collapse } from '../../../src/games/jewels/rules/gravity';
import { findWave } from '../../../src/games/jewels/rules/wave';
import { draw, names } from './boards';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function waveOf(move, ...rows) {
  const swap = parseSwap(move);
  const board = swapped(draw(...rows), swap);
  return findWave(board, board, swap);
}

const specialsOf = ({ specials }) => specials.map(({ cell, jewel }) => [nameOf(cell), jewel]);

describe('matches', () => {
  test('three go, for 20 each', () => {
    const wave = waveOf('d1-c1', 'rr.r');
    expect([names(wave.emptied), wave.points, wave.specials]).toEqual(['a1 b1 c1', 60, []]);
  });

  test.each([
    ['four leave a blast', 'b2-b1', ['r.rr', '.r'], [['b1', BLAST]], 120],
    ['an L leaves a cross', 'd1-c1', ['rr.r', '..r', '..r'], [['c1', CROSS]], 180],
    ['a T leaves a cross', 'b1-b2', ['.r', 'r.r', '.r', '.r'], [['b2', CROSS]], 180],
    ['five leave a prism', 'c2-c1', ['rr.rr', '..r'], [['c1', PRISM]], 300],
    ['five with a tail still leave a prism', 'c1-c2', ['..r', 'rr.rr', '..r', '..r'], [['c2', PRISM]], 340],
  ])('%s where the jewel was put', (_, move, rows, specials, points) => {
    const wave = waveOf(move, ...rows);
    expect([specialsOf(wave), wave.points]).toEqual([specials, points]);
  });

  test('in a cascade, a cross is left where the runs meet', () => {
    const board = draw('rrr', 'r', 'r');
    expect(specialsOf(findWave(board, board))).toEqual([['a1', CROSS]]);
  });

  test('a run does not wrap round the edge', () => {
    const board = draw('......rr', 'r');
    expect(findWave(board, board)).toBeUndefined();
  });

  test('jewels fall in order, and new ones enter lowest first', () => {
    const board = draw('1', '2', 'r', 'r', 'r');
    const entering = [4, 5, 6];
    const after = collapse(board, findWave(board, board), () => entering.shift());
    expect(after).toEqual(draw('6', '5', '4', '1', '2'));
  });
});

describe('specials', () => {
  test('a blast takes its neighbours', () => {
    expect(names(waveOf('e2-d2', '', '.Br.r').emptied)).toBe('a1 b1 c1 a2 b2 c2 d2 a3 b3 c3');
  });

  test('a cross takes its row and column', () => {
    expect(names(waveOf('d1-c1', 'Cr.r').emptied)).toBe('a1 b1 c1 d1 e1 f1 g1 h1 a2 a3 a4 a5 a6 a7 a8');
  });

  test('a prism takes the kind that it is swapped with, from either side', () => {
    expect(names(waveOf('a1-b1', 'Pr', '', '....r', '.r').emptied)).toBe('a1 b1 e3 b4');
    expect(names(waveOf('b1-a1', 'Pr', '', '....r', '.r').emptied)).toBe('a1 b1 e3 b4');
  });

  test('they set each other off', () => {
    const wave = waveOf('d1-c1', 'Cr.r...B', '......P');
    expect(wave.bursts.map(({ shape }) => shape)).toEqual(['cross', 'blast', 'prism']);
    expect(wave.bursts[2].reaches.length).toBeGreaterThan(7);
  });

  test('a new special outlives a burst in the same wave', () => {
    const wave = waveOf('b2-b1', 'B.rr', '.r');
    expect([names(wave.emptied), specialsOf(wave)]).toEqual(['a1 c1 d1 a2 b2', [['b1', BLAST]]]);
  });

  test.each([
    ['BB', 25],
    ['BC', 39],
    ['CC', 33],
    ['PP', 64],
  ])('%s swapped together take %i', (pair, count) => {
    expect(waveOf('c4-d4', '', '', '', `..${pair}`).emptied).toHaveLength(count);
  });

  test('a prism lends a special’s power to all its kind', () => {
    const wave = waveOf('a1-b1', 'PB', '', '', '....r', '', '', '.r');
    expect(wave.bursts.map(({ shape }) => shape)).toEqual(['prism', 'blast', 'blast', 'blast']);
    expect(wave.emptied).toHaveLength(4 + 9 + 9);
  });
});

function swapsByBruteForce(board) {
  const kindAt = (jewels, x, y) => (x < 8 && y < 8 ? jewels[y * 8 + x] % 8 : BLANK);
  const isRun = (jewels, x, y, dx, dy) =>
    [0, 1, 2].every(
      (n) => kindAt(jewels, x + n * dx, y + n * dy) === kindAt(jewels, x, y) && kindAt(jewels, x, y) !== BLANK,
    );
  const hasRun = (jewels) =>
    CELLS.some((cell) => isRun(jewels, cell % 8, cell >> 3, 1, 0) || isRun(jewels, cell % 8, cell >> 3, 0, 1));
  return CELLS.flatMap((from) => [
    { from, to: from % 8 < 7 ? from + 1 : 64 },
    { from, to: from + 8 },
  ]).filter((swap) => {
    const pair = [board[swap.from], board[swap.to]];
    if (swap.to > 63 || pair.includes(BLANK)) return false;
    return pair.includes(PRISM) || pair.every((jewel) => jewel >= BLAST) || hasRun(swapped(board, swap));
  });
}

test('the swaps found are those that brute force finds, with specials and falling jewels about', () => {
  const changes = fc.array(fc.tuple(fc.nat(63), fc.constantFrom(BLAST, CROSS, PRISM, BLANK)), { maxLength: 20 });
  fc.assert(
    fc.property(fc.nat(), changes, (seed, marks) => {
      const board = [...freshBoard(new Random(seed))];
      for (const [cell, mark] of new Map(marks)) board[cell] = mark % 8 === BLANK ? mark : board[cell] + mark;
      expect(findSwaps(board)).toEqual(swapsByBruteForce(board));
    }),
    { numRuns: 200 },
  );
});

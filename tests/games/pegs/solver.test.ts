import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { ChildGenerator } from '../../../src/games/pegs/coach/solver/central-build';
import { CENTRE, ENGLISH, foldedKey, keyOf, PAGODAS } from '../../../src/games/pegs/coach/solver/english';
import { bitsOf, Layout, possibleFinishes } from '../../../src/games/pegs/coach/solver/layout';
import { Prover } from '../../../src/games/pegs/coach/solver/prover';
import { findPagoda } from '../../../src/games/pegs/coach/solver/simplex';
import { afterJump, legalJumps, pegsOf } from '../../../src/games/pegs/rules/board';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { BOARDS } from '../../../src/games/pegs/rules/starts';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { after, bruteForce, playAtRandom, startOf, stateOf, sum, playedBackwards } from './support';

const coach = wordedCoach('pegs');

const LARGEST = Array(8).fill('x'.repeat(12)).join('/');
const LARGEST_TRIANGLE = `triangle:${Array.from({ length: 13 }, (_, row) => 'x'.repeat(row + 1)).join('/')}`;
const SHAPES = [...BOARDS.map(({ position }) => position), LARGEST, LARGEST_TRIANGLE].map(stateOf);
const randoms = fc.noShrink(fc.nat()).map((seed) => new Random(seed));

const scattered = (board, random) => ({
  ...board,
  cells: board.cells.replace(/[xo]/g, () => random.pick(['x', 'o'])),
});

/** A jump or two from a position that can be won, so that it is near the line between won and lost. */
function borderline(random) {
  const { states } = playAtRandom(playedBackwards(random.pick(SHAPES), 9, random), random);
  return states[Math.min(states.length - 1, random.below(3))];
}

const finishesOf = (board) =>
  bruteForce(
    (pegs) => (pegs.length === 1 ? pegs : []),
    (ends) => [...new Set(ends.flat())],
  )(board);

const solve = (position, ms) => unwrap(finish(coach.solve(position, ms, countingContext())));

test('the packed jumps are the real ones, on every shape', () => {
  const random = new Random(1);
  for (const shape of SHAPES) {
    const layout = new Layout(shape);
    for (const board of Array.from({ length: 10 }, () => scattered(shape, random))) {
      const bits = bitsOf(layout.pegsOf(board));
      const found = new Int32Array(layout.lines.length);
      const lines = Array.from(found.subarray(0, layout.legal(...bits, found, 0)));
      expect(lines.map((line) => layout.jumps[line])).toEqual(legalJumps(board));
      expect(lines.map((line) => bits.map((word, index) => word ^ layout.flips[3 * line + index]))).toEqual(
        legalJumps(board).map((jump) => bitsOf(layout.pegsOf(afterJump(board, jump)))),
      );
    }
  }
});

test('the table’s pagoda functions are sound, and its children are the real ones that they allow', () => {
  for (const weights of PAGODAS)
    expect(ENGLISH.lines.filter(({ from, over, to }) => weights[to] > weights[from] + weights[over])).toEqual([]);
  const isHeavy = (pegs) => PAGODAS.every((weights) => sum(pegs.map((peg) => weights[peg])) >= weights[CENTRE]);
  const generator = new ChildGenerator();
  const children = new Int32Array(76);
  fc.assert(
    fc.property(randoms, fc.constantFrom(0, -1), (random, swap) => {
      const board = scattered(SHAPES[0], random);
      const real = legalJumps(board).map((jump) => ENGLISH.pegsOf(afterJump(board, jump)));
      const count = generator.writeChildren(keyOf(ENGLISH.pegsOf(board)), pegsOf(board).length, swap, children, 0);
      expect(Array.from(children.subarray(0, count))).toEqual(
        real.filter(isHeavy).map((pegs) => foldedKey(swap ? ENGLISH.opposite(pegs) : pegs)),
      );
    }),
  );
});

test('the position-class test gives the five known finishes of the central game, and none for the French one', () => {
  expect(possibleFinishes(ENGLISH, ENGLISH.opposite([CENTRE]))).toEqual([1, 13, 16, 19, 31]);
  expect(solve('##xxx##/#xxxxx#/xxxxxxx/xxxoxxx/xxxxxxx/#xxxxx#/##xxx##', 1).verdict).toBe('unwinnable');
});

test('verdicts agree with brute force, with and without a finish', () => {
  const seen = new Set();
  fc.assert(
    fc.property(randoms, (random) => {
      const board = borderline(random);
      const layout = new Layout(board);
      const finishes = finishesOf(board);
      const goal = layout.cells[random.pick(possibleFinishes(layout, layout.pegsOf(board)))];
      for (const end of [undefined, goal]) {
        const { verdict, moves } = solve(formatPosition({ ...board, finish: end }), 1000);
        const canWin = end === undefined ? finishes.length > 0 : finishes.includes(end);
        expect(verdict).toBe(canWin ? 'solved' : 'unwinnable');
        if (canWin) expect(pegsOf(after(board, moves))).toEqual([end ?? expect.any(Number)]);
        seen.add(verdict);
      }
    }),
    { numRuns: 25 },
  );
  expect(seen.size).toBe(2);
});

test('the prover agrees with brute force when it is stopped, and learns, at every few steps', () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const board = borderline(random);
      const layout = new Layout(board);
      const pegs = layout.pegsOf(board);
      const prover = new Prover(layout, possibleFinishes(layout, pegs));
      let proof = prover.prove(pegs, 20);
      while (proof === 'open') proof = prover.prove(pegs, 20);
      expect(proof !== 'lost').toBe(finishesOf(board).length > 0);
    }),
    { numRuns: 15 },
  );
});

test('a pagoda function is found for a finish that is out of reach, and not for one within it', () => {
  const pagodaFor = (position) => {
    const layout = new Layout(stateOf(position));
    return findPagoda(layout, layout.pegsOf(stateOf(position)), [4]);
  };
  expect(pagodaFor('xxoooooxx')).toHaveLength(9);
  expect(pagodaFor('xxoxooooo')).toBeUndefined();
});

test('running out of time is not a proof', () => {
  const hard = '####x####/###oxx###/##xxxxx##/#xxxxxxx#/xxxxxxxxx/#xxxxxxx#/##xxxxx##/###xxx###/####x#### finish=c5';
  expect(solve(hard, 1).verdict).toBe('unknown');
  expect(after(stateOf(hard), solve(hard, 300).moves).pegs).toBe(1);
});

test('a board of 96 holes is solved', () => {
  const board = playedBackwards(stateOf(LARGEST), 45, new Random(3));
  expect(board.pegs).toBeGreaterThan(32);
  expect(after(board, solve(formatPosition(board), 300).moves).pegs).toBe(1);
});

test('a single peg is won only if it is on the finish', () => {
  expect(['oxo', 'oxo finish=b1', 'xoooo finish=d1'].map((position) => solve(position, 5).verdict)).toEqual([
    'solved',
    'solved',
    'unwinnable',
  ]);
  expect(solve(formatPosition(startOf('cross')), 5).moves.at(-1)).toMatch(/-d4$/);
});

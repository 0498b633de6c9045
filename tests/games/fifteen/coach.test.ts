import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { isSolved, slide, manhattan, randomWalk } from '../../../src/games/fifteen/rules/board';
import { formatPosition } from '../../../src/games/fifteen/rules/notation';
import { distanceBound, patternBound, patternTable } from '../../../src/games/fifteen/coach/solver/bound';
import { solveByEdges } from '../../../src/games/fifteen/coach/solver/edges';
import { Prover } from '../../../src/games/fifteen/coach/solver/prover';
import { countingContext } from '../../support/solver-context';
import { after, boardOfKey, distancesOn, mixed, stateOf, statesAlong, wins } from './support';
import { causeOf, wordedCoach } from '../../support/words';

const coach = wordedCoach('fifteen');

const context = countingContext();
/** The same tables, on a clock that runs a hundred times as fast. */
const hurried = { ...context, now: () => 100 * context.now() };
const solve = (board, ms) => finish(coach.solve(formatPosition(board), ms, context)).value;
const SIDES = [2, 3, 4, 5, 6];

function shortestBy(board, bound) {
  const prover = new Prover(board, bound);
  for (;;) {
    const path = prover.advance(1000);
    if (path) return path;
  }
}

describe('the solver', () => {
  test('gives the true distance all through the 8-puzzle, out to the farthest', () => {
    const sample = [...distancesOn(3, 3)].filter(([, distance], n) => distance === 31 || n % 4000 === 1);
    for (const [key, distance] of sample) {
      const { moves, optimal } = solve(boardOfKey(3, key), 1000);
      expect([moves.length, optimal, isSolved(slide(boardOfKey(3, key), moves))]).toEqual([distance, true, true]);
    }
  });

  test('its pattern tables never overestimate', () => {
    const size = { width: 4, height: 2 };
    const bound = patternBound(size, finish(patternTable(size).build()));
    const places = new Int32Array(2 * bound.groups);
    const wrong = [...distancesOn(4, 2)].filter(([key, distance]) => {
      bound.locate(Uint8Array.from(key, Number), 0, places);
      return bound.total(places, 0) > distance || bound.total(places, 0) < manhattan(boardOfKey(4, key));
    });
    expect(wrong).toEqual([]);
  });

  test('proves the same lengths on 4 × 4 as plain IDA* does', () => {
    for (let seed = 0; seed < 12; seed++) {
      const state = mixed(4, 4, seed, 35);
      const { moves, optimal } = solve(state, 1000);
      expect([moves.length, optimal, wins(state, moves)]).toEqual([
        shortestBy(state, distanceBound(state)).length,
        true,
        true,
      ]);
    }
  });

  test('with no time, still solves, and claims nothing', () => {
    const state = mixed(4, 4, 1);
    const { verdict, moves, optimal } = solve(state, 0);
    expect([verdict, optimal, wins(state, moves)]).toEqual(['solved', false, true]);
  });

  test('its method solves every rectangle', () => {
    for (const state of SIDES.flatMap((width) => SIDES.map((height) => mixed(width, height, 7, 301)))) {
      expect(wins(state, finish(solveByEdges(state)))).toBe(true);
    }
  });

  test.each([
    [5, 5],
    [6, 6],
    [6, 4],
  ])('its beams are far shorter than its method on %i × %i', (width, height) => {
    const state = mixed(width, height, 3);
    const { moves } = solve(state, 30);
    expect(wins(state, moves)).toBe(true);
    expect(moves.length).toBeLessThan(0.8 * finish(solveByEdges(state)).length);
  });

  test('names what it will not search', () => {
    expect(solve(boardOfKey(2, '2130'), 10)).toEqual({ verdict: 'unwinnable', moves: [] });
    expect(solve(boardOfKey(2, '1230'), 10)).toEqual({ verdict: 'solved', moves: [], optimal: true });
    expect(causeOf(finish(coach.solve('1 2/0', 10, context)))).toMatch(/uneven/);
    expect(causeOf(finish(coach.solve('1 2/3', 10, context)))).toMatch(/gap is missing/);
  });
});

describe('advice', () => {
  const near = stateOf('1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');

  test('a hint is a whole run, drawn and explained', () => {
    expect(finish(coach.hint(near, 100, context))).toEqual({
      moves: ['LLL'],
      cells: [
        { x: 3, y: 2 },
        { x: 0, y: 2 },
      ],
      annotations: [
        {
          role: 'concerned',
          shape: 'outline',
          cells: [
            { x: 3, y: 2 },
            { x: 3, y: 3 },
          ],
        },
      ],
      text: 'Slide 11, 10 and 9 left to turn this pair in. 4 moves to go.',
      detail: 'The tile at d3 is pushed left.',
    });
  });

  test('par, the live line and a hint agree, whichever is asked first', () => {
    const start = mixed(5, 5, 8);
    const slow = countingContext(100);
    const figure = (text) => Number(/(\d+)\D*$/.exec(text)[1]);
    const par = figure(finish(coach.assess(start, slow)));
    expect(figure(finish(coach.par(start, slow)).text)).toBe(par);
    expect(figure(finish(coach.hint(start, 3000, slow)).text)).toBe(par);
    expect(figure(finish(coach.assess(start, slow)))).toBe(par);
    const astray = after(start, randomWalk(start, 8, new Random(1)));
    expect(figure(finish(coach.assess(astray, slow)))).toBeLessThanOrEqual(par + 8);
  });

  test.each([
    [6, 2],
    [5, 5],
  ])('with no table and little time, every hint on %i × %i leaves fewer moves than the last', (width, height) => {
    const bare = countingContext();
    let state = mixed(width, height, 2);
    let left = Infinity;
    while (!isSolved(state)) {
      const { moves, text } = finish(coach.hint(state, 2, bare));
      const length = Number(/(\d+) moves? to go/.exec(text)?.[1] ?? moves[0].length);
      expect(length).toBeLessThanOrEqual(left);
      state = after(state, moves);
      left = length - moves[0].length;
    }
  });

  test('par and the live line say what is proven, and what is not', () => {
    expect(finish(coach.par(near, context))).toEqual({ label: 'Par', text: '4' });
    expect(finish(coach.assess(near, context))).toBe('4 moves from solved');
    expect(finish(coach.par(mixed(5, 5, 4), hurried)).text).toMatch(/^≤ \d+$/);
    expect(finish(coach.assess(mixed(5, 5, 4), hurried))).toMatch(/^At most \d+ moves from solved$/);
  });
});

describe('review', () => {
  const reviewOf = (start, moves, on = context) => finish(coach.review(statesAlong(start, moves), moves, on));

  test('is exact on 3 × 3, and blames no shuffle', () => {
    const start = stateOf('8 6 7/2 5 4/3 0 1');
    const detour = ['DD', 'L', 'UU', 'RR', 'LL', 'S7'];
    const moves = [...detour, ...solve(after(start, detour), 1000).moves];
    const { exact, values, mistakes, summary } = reviewOf(start, moves);
    expect(values).toEqual(statesAlong(start, moves).map(({ tiles }) => distancesOn(3, 3).get(tiles.join(''))));
    expect([exact, summary]).toEqual([true, expect.stringMatching(/the shortest way takes 31\.$/)]);
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { turn } of mistakes) expect(turn).toBeLessThan(detour.indexOf('S7'));
  });

  test('a second try is judged by what it costs', () => {
    const start = stateOf('1 2 3/4 5 6/0 7 8');
    const { mistakes } = reviewOf(start, ['DD', 'UU', 'LL']);
    expect(mistakes).toMatchObject([
      { turn: 0, text: 'You slid there and back, wasting 4 moves.', better: { moves: ['LL'] } },
    ]);
    const judge = (move) => finish(coach.judge(start, move, mistakes[0], context));
    expect([judge('L').good, judge('LL').good]).toEqual([true, true]);
    expect(judge('D')).toEqual({ good: false, text: 'That costs 2 moves. Try another.' });
  });

  test('says first what went well, even of a game of one move', () => {
    const start = stateOf('1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');
    expect(reviewOf(start, ['U', 'D', 'LLL', 'U'])).toMatchObject({
      praise: 'Your last 5 moves were perfect',
      summary: 'You took 6 moves; the shortest way takes 4.',
    });
    expect(reviewOf(start, ['L'])).toMatchObject({
      praise: '12 tiles home at once',
      summary: 'You stopped after 1 move; it can be done in 4.',
    });
    expect(reviewOf(stateOf('1 2 3/4 0 5'), ['R', 'L', 'L']).praise).toBe('You solved it');
  });

  test('is the same on a slow phone, and after par and hints', () => {
    const start = mixed(4, 4, 3);
    const moves = finish(solveByEdges(start));
    const first = reviewOf(start, moves, countingContext(1000));
    finish(coach.par(start, context));
    finish(coach.hint(start, 100, context));
    expect(reviewOf(start, moves)).toEqual(first);
    expect(first.exact).toBe(true);
  });

  test('praises a perfect game', () => {
    expect(reviewOf(stateOf('1 2 3/4 0 5'), ['L'])).toMatchObject({
      praise: 'A perfect solve',
      summary: 'Nobody could beat your 1 move.',
      mistakes: [],
    });
  });

  test('on a large board is an estimate that never changes by more than the moves made', () => {
    const start = mixed(5, 5, 6);
    const { exact, values, summary } = reviewOf(start, finish(solveByEdges(start)), hurried);
    expect([exact, summary]).toEqual([false, expect.stringContaining('the coach needs')]);
    expect(values.slice(1).filter((value, turn) => Math.abs(value - values[turn]) !== 1)).toEqual([]);
  });
});

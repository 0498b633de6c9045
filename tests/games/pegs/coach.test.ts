import { expect, test } from 'vitest';
import { cellName } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { display } from '../../../src/games/pegs/display';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { countingContext } from '../../support/solver-context';
import {
  after,
  bruteForce,
  fewestPegs,
  followHints,
  movesOf,
  playAtRandom,
  playedBackwards,
  startOf,
  stateOf,
} from './support';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('pegs');

const fewest = fewestPegs();
const winningMoves = (state) => movesOf(state).filter((move) => fewest(after(state, [move])) === 1);
const gamesOf = (id) => [1, 2, 3, 4].map((seed) => playAtRandom(startOf(id), new Random(seed)));
const GAMES = [...gamesOf('triangle'), ...gamesOf('fireplace')];
const hintFor = (position) => finish(coach.hint(stateOf(position), 600, countingContext()));

test('a hint names its jump only to screen readers, and prefers the goal hole', () => {
  const { moves, cells, text, detail } = hintFor('oxxo finish=a1');
  expect([moves, cells.map(cellName)]).toEqual([['c1-a1'], ['c1', 'a1']]);
  expect([text, detail]).toEqual(['One last jump, into the goal hole.', 'The jump is c1 to a1.']);
  expect(hintFor('oxxo finish=d1').moves).toEqual(['b1-d1']);
  expect(hintFor('xxoxo finish=a1').text).toMatch(/^(Chain these jumps|Go and meet this lonely peg)\.$/);
  expect(hintFor('xox').moves).toEqual([]);
});

test('in a lost position the hints say so, and leave the fewest pegs', () => {
  const lost = GAMES.flatMap(({ states }) =>
    states.filter((state) => state.outcome === 'playing' && fewest(state) > 1),
  );
  expect(lost.length).toBeGreaterThan(10);
  for (const state of lost) {
    expect(finish(coach.hint(state, 600, countingContext())).text).toContain(
      `cannot be won now. This leaves the fewest: ${fewest(state)} pegs`,
    );
    expect(followHints(state, 600, countingContext()).end.pegs).toBe(fewest(state));
  }
});

test('with no time, a hint is still a legal jump and claims nothing', () => {
  const start = stateOf(startOf('diamond').cells.replace('o', 'x').replace('xxx', 'oxx').match(/.{9}/g).join('/'));
  const { moves, text } = finish(coach.hint(start, 0, countingContext()));
  expect(movesOf(start)).toContain(moves[0]);
  expect(text).toContain('No win in sight');
});

test('the live line counts the jumps that keep it winnable', () => {
  for (const state of GAMES.flatMap(({ states }) => states.slice(0, -1))) {
    const winning = winningMoves(state).length;
    const all = movesOf(state).length;
    expect(finish(coach.assess(state, countingContext()))).toMatch(
      winning > 0 ? new RegExp(`^Still winnable: ${winning} safe jumps? of ${all}$`) : /cannot be won/,
    );
  }
});

test('rewind and review find the jump that lost, and any winning second try is good', () => {
  for (const { states, moves } of GAMES.filter(({ end }) => end.pegs > 1)) {
    const context = countingContext();
    const turn = states.findLastIndex((state) => fewest(state) === 1);
    const { exact, values, mistakes } = finish(coach.review(states, moves, context));
    expect(finish(coach.rewind(states, context)).turn).toBe(turn);
    expect([exact, values]).toEqual([true, states.map((state) => winningMoves(state).length)]);
    expect(mistakes).toMatchObject([{ turn, detail: expect.stringContaining(moves[turn].replace('-', ' to ')) }]);
    const isGood = (move) => finish(coach.judge(states[turn], move, mistakes[0], context)).good;
    expect(movesOf(states[turn]).filter(isGood)).toEqual(winningMoves(states[turn]));
  }
});

test('a won game has no mistake, and nor has one that could never be won', () => {
  const reviewOf = ({ states, moves }) => finish(coach.review(states, moves, countingContext()));
  const [won, hopeless] = [startOf('cross'), stateOf('xxooox')].map((start) =>
    followHints(start, 600, countingContext()),
  );
  expect(reviewOf(won)).toMatchObject({ exact: true, mistakes: [], summary: expect.stringContaining('Every jump') });
  expect(reviewOf(hopeless)).toMatchObject({ exact: true, mistakes: [], values: [0, 0] });
  expect(finish(coach.rewind(hopeless.states, countingContext())).turn).toBeUndefined();
});

test('a review that runs short of steps says that it is an estimate', () => {
  const { states, moves } = playAtRandom(startOf('wiegleb'), new Random(1));
  const { exact, summary } = finish(coach.review(states, moves, countingContext()));
  expect(exact).toBe(false);
  expect(summary).toContain('probably');
});

test('the outlook is the true one, and unknown when its steps run out', () => {
  const outlookOf = (state) => finish(coach.outlook(state, countingContext()));
  for (const state of GAMES.flatMap(({ states }) => states))
    expect(outlookOf({ ...state, finish: undefined })).toBe(fewest(state) === 1 ? 'winnable' : 'unwinnable');
  const diamond = startOf('diamond');
  expect(outlookOf({ ...diamond, cells: diamond.cells.replace('o', 'x').replace('x', 'o') })).toBe('unknown');
  const wiegleb = startOf('wiegleb');
  const cells = wiegleb.cells.replace('o', 'x').replace('xxx', 'xox');
  expect(outlookOf({ ...wiegleb, cells, finish: cells.indexOf('o') })).toBe('goalUnknown');
});

test('the outlook promises a goal hole only where a win can end in it', () => {
  const random = new Random(3);
  const outlooks = new Set();
  for (let game = 0; game < 60; game++) {
    const board = playedBackwards(stateOf('xooo/oooo/oooo/oooo'), game % 6, random);
    const start = stateOf(formatPosition({ ...board, finish: random.below(16) }));
    const reachesGoal = bruteForce(
      (pegs) => pegs.length === 1 && pegs[0] === start.finish,
      (values) => values.includes(true),
    );
    const outlook = finish(coach.outlook(start, countingContext()));
    expect(outlook).toBe(reachesGoal(start) ? 'winnable' : 'goalUnreachable');
    outlooks.add(outlook);
  }
  expect(outlooks.size).toBe(2);
  const typed = ['xxo finish=a1', 'xxo finish=c1', 'xox finish=b1'].map(stateOf);
  expect(typed.map((start) => finish(coach.outlook(start, countingContext())))).toEqual([
    'goalUnreachable',
    'winnable',
    'unwinnable',
  ]);
});

test('a win says to try for the goal hole only where that is known to be possible', () => {
  const plus = startOf('plus');
  const { moves } = followHints({ ...plus, finish: 3 }, 600, countingContext());
  expect(display.ending(after(plus, moves)).text).toContain('try for the goal');
  expect(display.ending(after({ ...plus, finish: 2 }, moves)).text).not.toContain('goal');
  expect(display.ending(after(stateOf('xxo finish=a1'), ['a1-c1'])).text).toBe('1 jump in 1 move.');
});

test('the outlook does not wait for the table where a win is soon found', () => {
  const context = { ...countingContext(), ready: () => undefined, need: () => expect.unreachable() };
  expect(finish(coach.outlook(startOf('english'), context))).toBe('winnable');
});

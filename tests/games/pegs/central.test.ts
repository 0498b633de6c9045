import { beforeAll, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { CENTRAL_TABLE, CentralGame } from '../../../src/games/pegs/coach/solver/central';
import { CENTRE, ENGLISH } from '../../../src/games/pegs/coach/solver/english';
import { Prover } from '../../../src/games/pegs/coach/solver/prover';
import { countingContext } from '../../support/solver-context';
import { after, DEAD_END, followHints, movesOf, playAtRandom, playOut, startOf, stateOf } from './support';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('pegs');

const context = countingContext();
const solve = (position) => unwrap(finish(coach.solve(position, 100, context)));
const isListed = (state) => new CentralGame(context.ready(CENTRAL_TABLE)).has(ENGLISH.pegsOf(state));

beforeAll(() => void finish(context.need(CENTRAL_TABLE)), 60_000);

test('the table holds the 839,536 positions known to lie on a win, up to half way', () => {
  const words = new Int32Array(context.ready(CENTRAL_TABLE).buffer);
  expect(words.length - words[0]).toBe(839_536);
});

test('it agrees with a full search on both sides of half way', () => {
  const random = new Random(1);
  const safeMoves = (state) => movesOf(state).filter((move) => isListed(after(state, [move])));
  const { states, end } = playOut(startOf('english'), (state) => random.pick(safeMoves(state)));
  const prover = new Prover(ENGLISH, [CENTRE]);
  expect(end.pegs).toBe(1);
  for (const state of states.filter(({ pegs }) => pegs <= 19))
    for (const child of movesOf(state).map((move) => after(state, [move])))
      expect(isListed(child)).toBe(prover.prove(ENGLISH.pegsOf(child), 1e6) !== 'lost');
});

test('it proves a loss only for a position that the start can reach', () => {
  const written = (state) => formatPosition({ ...state, finish: undefined });
  const lost = after(startOf('english'), ['d2-d4', 'd5-d3', 'b4-d4', 'd3-d5']);
  const verdicts = [lost, after(lost, movesOf(lost).slice(0, 1))].map((state) => solve(written(state)).verdict);
  expect(verdicts).toEqual(['unwinnable', 'unwinnable']);
  const others = [startOf('diamond-pattern'), stateOf('##xox##/##xxx##/xxxxxxx/xxxxxxx/xxxxxxx/##xxx##/##xxx##')];
  expect(others.map(isListed)).toEqual([false, false]);
  expect(others.map((state) => solve(written(state)).verdict)).toEqual(['solved', 'solved']);
});

test('a finish other than the centre is binding', () => {
  const { moves } = solve(formatPosition(startOf('english')).replace('d4', 'g4'));
  expect(after(startOf('english'), moves).pegs).toBe(1);
  expect(moves.at(-1)).toBe('e4-g4');
});

test('the shortest dead end is reviewed exactly', () => {
  const { states, moves } = playOut(startOf('english'), ({ jumps }) => DEAD_END[jumps]);
  expect(followHints(states[5], 600, context).end.pegs).toBe(1);
  expect(finish(coach.review(states, moves, context))).toMatchObject({
    exact: true,
    values: [4, 3, 5, 7, 6, 2, 0],
    mistakes: [{ turn: 5, text: expect.stringContaining('lost the game'), detail: 'The jump is d7 to d5.' }],
  });
});

test('a first review finds the same losing jump without waiting for the table', () => {
  const early = ['d2-d4', 'd5-d3', 'b4-d4', 'd3-d5'];
  const games = [1, 2].map((seed) => playAtRandom(startOf('english'), new Random(seed)));
  for (const line of [DEAD_END, early]) games.push(playOut(startOf('english'), ({ jumps }) => line[jumps]));
  const reviews = games.map(({ states, moves }) => {
    const firstVisit = { ...countingContext(4), ready: () => undefined, need: () => expect.unreachable() };
    const review = finish(coach.review(states, moves, firstVisit));
    expect(review.mistakes).toMatchObject([{ turn: states.findLastIndex(isListed) }]);
    return review;
  });
  expect(reviews[2].summary).toContain('Jump 6 lost the game');
  expect(reviews[3]).toMatchObject({ exact: false, summary: expect.stringContaining('found no win after jump 4') });
}, 60_000);

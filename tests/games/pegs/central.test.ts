import { beforeAll, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { CENTRAL_TABLE, CentralGame } from '../../../src/games/pegs/coach/solver/central';
import { CENTRE, ENGLISH } from '../../../src/games/pegs/coach/solver/english';
import { Prover } from '../../../src/games/pegs/coach/solver/prover';
import { trainer } from '../../../src/games/pegs/coach/training';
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
    mistakes: [{ turn: 5, text: 'After that jump, no peg can move.', detail: 'The jump is d7 to d5.' }],
  });
});

const LONG_LOSS =
  'b4-d4 c2-c4 d4-b4 c6-c4 d2-d4 e5-c5 e3-e5 g3-e3 e6-e4 c4-c6 e4-c4 g4-e4 g5-e5 c6-e6 b4-d4 d4-f4 a5-c5 a3-c3 e2-e4 e5-e3 e7-e5 c7-e7';
const EARLY_LOSS = 'd2-d4 d5-d3 b4-d4 d3-d5';

const gameOf = (line) => playOut(startOf('english'), ({ jumps }) => line.split(' ')[jumps]);

test.each([
  [LONG_LOSS, 7],
  [EARLY_LOSS, 4],
  [DEAD_END.join(' '), 6],
])('a first review, rewind and training agree that %s is lost by jump %i', (line, jump) => {
  const { states, moves } = gameOf(line);
  expect(finish(coach.review(states, moves, countingContext()))).toMatchObject({
    exact: true,
    summary: `The win slipped away at jump ${jump}.`,
    mistakes: [{ turn: jump - 1, text: expect.not.stringContaining('probably') }],
  });
  expect(finish(coach.rewind(states, countingContext())).turn).toBe(jump - 1);
  const moment = stateOf(finish(trainer.puzzleFrom(states, moves, countingContext())).setup);
  expect(moment.cells).toBe(states[jump - 1].cells);
  const accepted = movesOf(moment).filter((move) => !finish(trainer.check(moment, move, countingContext())));
  expect(accepted).toEqual(movesOf(moment).filter((move) => isListed(after(moment, [move]))));
});

test('a review is the same on a slow phone, with the table at hand, and after hints', () => {
  const games = [gameOf(LONG_LOSS), playAtRandom(startOf('english'), new Random(1))];
  for (const { states, moves } of games) {
    const first = finish(coach.review(states, moves, countingContext(1000)));
    for (const state of states.slice(0, 8)) finish(coach.hint(state, 50, context));
    expect(finish(coach.review(states, moves, context))).toEqual(first);
    expect(first.mistakes).toMatchObject([{ turn: states.findLastIndex(isListed) }]);
  }
});

test('a first hint, outlook and second try all know that an early position is lost', () => {
  const { states, moves, end } = gameOf(EARLY_LOSS);
  const [mistake] = finish(coach.review(states, moves, context)).mistakes;
  expect(finish(coach.hint(end, 50, countingContext())).text).toContain('cannot be won');
  expect(finish(coach.outlook(stateOf(formatPosition(end)), countingContext()))).toBe('unwinnable');
  expect(finish(coach.judge(states[3], moves[3], mistake, countingContext()))).toMatchObject({
    good: false,
    text: expect.not.stringContaining('found no'),
  });
});

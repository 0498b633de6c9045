import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { trainer } from '../../../src/games/pegs/coach/training';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { countingContext } from '../../support/solver-context';
import { after, DEAD_END, fewestPegs, movesOf, playOut, randomWinChance, startOf, stateOf } from './support';

const withoutTable = () => ({ ...countingContext(), ready: expect.unreachable, need: expect.unreachable });
const accepted = (state) => movesOf(state).filter((move) => !finish(trainer.check(state, move, withoutTable())));

function momentOf(start, line) {
  const { states, moves } = playOut(start, ({ jumps }) => line[jumps]);
  return { states, puzzle: finish(trainer.puzzleFrom(states, moves, withoutTable())) };
}

const RATINGS = [400, 700, 1000, 1300, 1600, 1900, 2200];
const PUZZLES = RATINGS.map((rating) => finish(trainer.puzzle(rating, new Random(rating))));

test('puzzles are near the rating asked for, and the hard ones are harder for random play too', () => {
  PUZZLES.forEach(({ rating }, index) => expect(Math.abs(rating - RATINGS[index])).toBeLessThanOrEqual(150));
  const [easy, middling, hard] = [0, 3, 6].map((index) => randomWinChance()(stateOf(PUZZLES[index].setup)));
  expect(easy).toBeGreaterThan(middling);
  expect(middling).toBeGreaterThan(hard);
});

test('each has a wrong answer, and just the jumps that can win are accepted', () => {
  for (const { setup, turns } of PUZZLES) {
    const fewest = fewestPegs();
    let state = stateOf(setup);
    expect(accepted(state).length).toBeLessThan(movesOf(state).length);
    for (let turn = 0; turn < turns; turn++) {
      const winning = movesOf(state).filter((move) => fewest(after(state, [move])) === 1);
      expect(winning).not.toEqual([]);
      expect(accepted(state)).toEqual(winning);
      state = after(state, winning.slice(-1));
    }
  }
}, 60_000);

test('a right answer to an early English moment needs no table', () => {
  const moment = stateOf(formatPosition(after(startOf('english'), DEAD_END.slice(0, 5))));
  for (const move of ['b5-d5', 'f5-d5']) expect(finish(trainer.check(moment, move, withoutTable()))).toBeUndefined();
});

test('so do a lost own position and a lost stop, and a miss is explained', () => {
  for (const setup of ['xxoxoxo', 'stop xxoxoxo finish=g1'])
    expect(momentOf(stateOf(setup), ['a1-c1', 'd1-b1']).puzzle).toMatchObject({ setup: 'ooxxoxo', turns: 1 });
  const miss = finish(trainer.check(stateOf('ooxxoxo'), 'd1-b1', withoutTable()));
  expect(miss).toMatchObject({ reason: { kind: 'stuck' }, better: { moves: ['c1-e1'] } });
});

test('a won game has no moment, and nor has one that could never be won', () => {
  expect(momentOf(stateOf('xxo'), ['a1-c1']).puzzle).toBeUndefined();
  expect(momentOf(stateOf('xxooox'), ['a1-c1']).puzzle).toBeUndefined();
});

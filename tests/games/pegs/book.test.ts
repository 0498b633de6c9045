import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/pegs/deal';
import { game } from '../../../src/games/pegs/game';
import { guide } from '../../../src/games/pegs/guide';
import { asFreePlay, rules } from '../../../src/games/pegs/rules';
import { holeName } from '../../../src/games/pegs/rules/board';
import { PROBLEMS } from '../../../src/games/pegs/rules/book';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import LINES from './book-lines.json';
import { after, followHints, lowestScore, playOut, scoreOf, startOf, stateOf } from './support';

const coach = wordedCoach('pegs');

const problem = (id) => stateOf(`book ${id}`);
const lineOf = (id) => LINES[id].split(' ');

/** A cell under each rotation and reflection of the board. */
function imagesOf({ width, lattice }, index) {
  const x = index % width;
  const y = Math.floor(index / width);
  const last = width - 1;
  if (lattice === 'triangle') {
    const sides = [x, y - x, last - y];
    return sides.flatMap((side, n) => [1, 2].map((turn) => `${side} ${sides[(n + turn) % 3]}`));
  }
  return [x, last - x].flatMap((a) => [y, last - y].flatMap((b) => [`${a} ${b}`, `${b} ${a}`]));
}

test('every problem starts with its one hole empty, and a line solves it', () => {
  for (const { id, vacate, finish: goal } of PROBLEMS) {
    const start = problem(id);
    const end = after(start, lineOf(id));
    const holes = [start.cells.indexOf('o'), start.cells.lastIndexOf('o'), end.cells.indexOf('x')];
    expect([id, end.outcome, ...holes.map((hole) => holeName(start, hole))]).toEqual([id, 'won', vacate, vacate, goal]);
  }
});

test('no problem is a rotation or a reflection of another', () => {
  const shapes = PROBLEMS.map(({ id, board }) => {
    const start = problem(id);
    const goals = imagesOf(start, start.finish);
    return imagesOf(start, start.cells.indexOf('o'))
      .map((hole, n) => `${board} ${hole} ${goals[n]}`)
      .sort()[0];
  });
  expect(new Set(shapes).size).toBe(PROBLEMS.length);
});

test('each problem is a fixed start, dealt and previewed under its own variant', () => {
  for (const { id } of PROBLEMS) {
    const prefs = game.menu.prefsOf(id);
    const start = stateOf(finish(dealer.deal(prefs, new Random(1), 'upright')).setup);
    expect([game.scoring.variantOf(start), guide.preview(prefs).variant, game.scoring.isFixedStart(start)]).toEqual([
      id,
      id,
      true,
    ]);
  }
  expect(game.scoring.variant('english-d4-d1')).toMatchObject({
    name: 'd4 to d1',
    detail: 'English',
    measure: 'Moves',
    ranks: 'wins',
  });
  expect(rules.start('book triangle-b3-b3').ok).toBe(false);
});

test('a last peg in another hole loses, and the review says why', () => {
  const line = lineOf('triangle-a1-c5');
  const { states, moves, end } = playOut(problem('triangle-a1-a1'), ({ jumps }) => line[jumps]);
  expect([end.pegs, end.outcome, game.display.ending(end).title]).toEqual([1, 'over', 'The wrong hole']);
  const { mistakes } = finish(coach.review(states, moves, countingContext()));
  expect(mistakes.at(-1).text).toContain('cannot reach the star');
});

test('a win in free play is not taken for a win of the problem', () => {
  const context = countingContext();
  const line = lineOf('triangle-a1-c5').slice(0, -1);
  expect(finish(coach.outlook(after(startOf('triangle'), line), context))).toBe('goalUnreachable');
  const state = after(problem('triangle-a1-a1'), line);
  expect(finish(coach.outlook(asFreePlay(state), context))).toBe('goalUnreachable');
  expect(finish(coach.hint(asFreePlay(state), 50, context)).text).toBe('One last jump.');
  for (let asked = 0; asked < 2; asked++) {
    expect(finish(coach.outlook(state, context))).toBe('unwinnable');
    expect(finish(coach.hint(state, 50, context)).text).toMatch(/^It cannot be won/);
  }
});

test('hints solve a small problem in the fewest moves, and a large one too', () => {
  const start = after(problem('triangle-a1-a4'), lineOf('triangle-a1-a4').slice(0, 4));
  expect(scoreOf(followHints(start, 600, countingContext()).end)).toBe(lowestScore(start));
  expect(followHints(problem('english-c1-c4'), 30, countingContext()).end.outcome).toBe('won');
});

test('the central game tells its record', () => {
  expect(game.display.ending(after(problem('english-d4-d4'), lineOf('english-d4-d4'))).text).toMatch(
    /^31 jumps in \d+ moves. The record is 18 moves.$/,
  );
});

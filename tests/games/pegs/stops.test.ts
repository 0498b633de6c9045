import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { game } from '../../../src/games/pegs/game';
import { guide } from '../../../src/games/pegs/guide';
import { dealer } from '../../../src/games/pegs/deal';
import { journey } from '../../../src/games/pegs/journey';
import { rules } from '../../../src/games/pegs/rules';
import { ELL, placings, SIX, THREE } from '../../../src/games/pegs/stops/packages';
import { countingContext } from '../../support/solver-context';
import { coach } from '../../../src/games/pegs/coach';
import { coachText } from '../../../src/games/pegs/coach/text';
import { after, followHints, lowestScore, playAtRandom, scoreOf, startOf, stateOf } from './support';

const { stops } = journey;
const played = (setup, moves) => after(stateOf(setup), moves.split(' '));

test('a chain is one move, until another peg jumps', () => {
  const rows = 'xxoxo/ooooo/xxooo';
  expect(played(rows, 'a1-c1 c1-e1 a3-c3')).toMatchObject({ jumps: 3, moves: 2, longestChain: 2 });
  expect(played(rows, 'a1-c1 a3-c3 c1-e1')).toMatchObject({ jumps: 3, moves: 3, longestChain: 1 });
});

test('free play is still scored in pegs and jumps, and tells the moves at its end', () => {
  const end = played('xxo/##x/oxo', 'a1-c1 c1-c3 c3-a3');
  expect(rules.status(end)).toEqual({ outcome: 'won', score: 1n, moves: 3 });
  expect(game.display.ending(end).text).toBe('3 jumps in 1 move.');
});

test('a stop is scored in moves, with two more for missing its goal hole', () => {
  const ends = [played('stop oxxo', 'b1-d1'), ...['b1-d1', 'c1-a1'].map((move) => played('stop oxxo finish=d1', move))];
  expect(ends.map((end) => [end.outcome, scoreOf(end)])).toEqual([
    ['won', 1],
    ['won', 1],
    ['won', 3],
  ]);
  expect(game.display.ending(ends[2]).text).toBe('Missing the goal hole added 2 moves.');
  expect(played('stop xxoox', 'a1-c1').outcome).toBe('over');
});

test('a stop ranks apart from free play on the same board, and has no clock', () => {
  const start = stateOf(stops[59].setup);
  expect(start.cells).toBe(startOf('english').cells);
  expect(game.scoring.variant(game.scoring.variantOf(start))).toMatchObject({ measure: 'Moves', ranks: 'wins' });
  expect(game.display.readouts(start, 0).map(({ label }) => label)).toEqual(['Pegs', 'Moves']);
});

const SMALL = stops.filter(({ setup }) => stateOf(setup).pegs <= 10);

test('a mark that is called the fewest is the fewest', () => {
  const claimed = SMALL.filter(({ isOptimal }) => isOptimal);
  expect(claimed.length).toBeGreaterThan(25);
  for (const { setup, marks } of claimed) expect([setup, lowestScore(stateOf(setup))]).toEqual([setup, marks[1]]);
});

test('hints win every stop', () => {
  for (const { setup } of stops)
    expect([setup, followHints(stateOf(setup), 12, countingContext()).end.outcome]).toEqual([setup, 'won']);
});

test('on a small board, hints take the fewest moves from wherever the player has got to', () => {
  const random = new Random(1);
  const states = SMALL.flatMap(({ setup }) => playAtRandom(stateOf(setup), random).states.slice(0, -1));
  for (const state of states) {
    const context = countingContext();
    const lowest = lowestScore(state);
    const { reason } = finish(coach.hint(state, 600, context));
    const text = coachText.hint(reason);
    if (lowest === Infinity) expect(text).toContain('cannot be won');
    else {
      expect(reason.target).toEqual({ score: lowest, isProven: true });
      if (reason.purpose === 'plain') expect(text).toMatch(new RegExp(`quickest: ${lowest} moves? in all`));
      expect(scoreOf(followHints(state, 600, context).end)).toBe(lowest);
    }
  }
});

test('on a large board, a hint does not claim the fewest, and following it does as well as it said', () => {
  const start = stateOf(stops[57].setup);
  const context = countingContext();
  const { reason } = finish(coach.hint(start, 100, context));
  expect(coachText.hint({ ...reason, purpose: 'plain' })).toBe(`This way wins: ${reason.target.score} moves in all.`);
  expect(scoreOf(followHints(start, 5, context).end)).toBeLessThanOrEqual(reason.target.score);
});

test.each([THREE, ELL, SIX])('the package %s clears itself, and its helper comes back', (drawing) => {
  const rows = drawing.replaceAll('.', '#');
  for (const position of [rows.replace('c', 'x').replace('c', 'o'), rows.replace('c', 'o').replace('c', 'x')]) {
    const start = stateOf(position);
    const { helper } = placings(start, drawing).find(({ space }) => start.cells[space] === 'o');
    const { end } = followHints({ ...start, finish: helper }, 600, countingContext());
    expect([end.pegs, end.cells.indexOf('x')]).toEqual([1, helper]);
  }
});

test('a demonstration drags the peg, and says so', () => {
  expect(journey.demonstrate(stateOf('stop xxo'), ['a1-c1'])).toMatchObject({
    touches: [{ cell: { x: 0, y: 0 }, to: { x: 2, y: 0 } }],
    text: 'Jump from a1 over b1 to c1.',
  });
});

test('each mode’s preview names the variant that it deals', () => {
  for (const { id } of game.menu.modes) {
    const prefs = { mode: id, grade: 'hard', pattern: 'arrow' };
    const { setup } = finish(dealer.deal(prefs, new Random(1), 'upright'));
    expect(guide.preview(prefs).variant).toBe(game.scoring.variantOf(stateOf(setup)));
  }
});

import { expect, test, vi } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { coachText } from '../../../src/games/samegame/coach/text';
import { randomBoard } from '../../../src/games/samegame/deal';
import { outcomeOf, scoreOf } from '../../../src/games/samegame/rules';
import { groupsOf } from '../../../src/games/samegame/rules/board';
import { formatPosition } from '../../../src/games/samegame/rules/setup';
import { cellAt, cellName } from '../../../src/core/cell';
import { countingContext } from '../../support/solver-context';
import { after, at, playedBy } from './support';

/** A coach that remembers nothing, as after a reload. */
async function freshCoach() {
  vi.resetModules();
  return (await import('../../../src/games/samegame/coach')).coach;
}

const dealt = (side, shapes, scoring = 'standard') =>
  at(formatPosition(randomBoard({ width: side, height: side, shapes }, new Random(side))), scoring);

const movesAt = ({ board }) => groupsOf(board).map(([index]) => cellName(cellAt(board, index)));

const bestScore = (state) =>
  outcomeOf(state) === 'playing'
    ? movesAt(state)
        .map((move) => bestScore(after(state, move)))
        .reduce((a, b) => (a > b ? a : b))
    : scoreOf(state);

test.each(['standard', 'classic'])('par on a small board is the best possible %s score', async (scoring) => {
  const coach = await freshCoach();
  const start = dealt(4, 3, scoring);
  expect(finish(coach.par(start, countingContext()))).toBe(bestScore(start));
});

test('a board with no move has a par', async () => {
  const par = finish((await freshCoach()).par(at('0101010'), countingContext()));
  expect(coachText.par(par)).toEqual({ label: 'Par', text: '−5' });
});

test.each(['standard', 'classic'])('hints name par, and following them ends on it, in %s', async (scoring) => {
  const coach = await freshCoach();
  const start = dealt(8, 4, scoring);
  const context = countingContext(50);
  const par = finish(coach.par(start, context, 3));
  const follow = (state) => {
    const { moves, reason } = finish(coach.hint(state, 600, context));
    expect(reason.score).toBe(par);
    return moves;
  };
  expect(scoreOf(playedBy(follow, start)[0].at(-1))).toBe(par);
});

test('on the largest board, a classic par is short enough to show, and reads as the hint does', async () => {
  const coach = await freshCoach();
  const start = dealt(26, 5, 'classic');
  const context = countingContext(50);
  const { text } = coachText.par(finish(coach.par(start, context, 3)));
  expect(text).toMatch(/^\d\.\d{3} × 10\S{2,3}$/);
  expect(coachText.hint(finish(coach.hint(start, 100, context)).reason)).toContain(text);
});

test('a slow phone gets the same par, and so do a hint that interrupts it and a review', async () => {
  const start = dealt(8, 4);
  const par = finish((await freshCoach()).par(start, countingContext(0.01), 20));
  const coach = await freshCoach();
  const slow = countingContext(500);
  const asking = coach.par(start, slow, 20);
  asking.next();
  expect(finish(coach.hint(start, 600, slow)).reason.score).toBe(par);
  expect(finish(asking)).toBe(par);
  const game = playedBy((state) => movesAt(state).slice(0, 1), start);
  const { summary } = finish(coach.review(...game, slow));
  expect(summary.par).toBe(par);
  expect(summary.best).toBeGreaterThanOrEqual(par);
  expect(coachText.review.summary({ ...summary, best: par })).not.toContain('par');
  expect(coachText.review.summary({ ...summary, best: par + 1n })).toMatch(/par was [\d,]+\.$/);
});

test('a review is the same on a slow phone and after hints, and its better lines score what it says', async () => {
  const [states, moves] = playedBy((state) => movesAt(state).slice(0, 1), dealt(6, 4));
  const first = finish((await freshCoach()).review(states, moves, countingContext(500)));
  const coach = await freshCoach();
  for (const state of states.slice(0, 3)) finish(coach.hint(state, 100, countingContext()));
  expect(finish(coach.review(states, moves, countingContext()))).toEqual(first);
  expect(first.mistakes.length).toBeGreaterThan(0);
  for (const { turn, better, later } of first.mistakes) {
    const end = after(states[turn], ...[better, ...later].flatMap((hint) => hint.moves));
    expect(outcomeOf(end)).not.toBe('playing');
    expect(scoreOf(end)).toBe(better.reason.score);
  }
});

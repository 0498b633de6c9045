import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, cellName } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { groupsOf } from '../../../src/games/samegame/rules/board';
import { clearableBoard, randomBoard } from '../../../src/games/samegame/deal';
import { formatPosition } from '../../../src/games/samegame/rules/setup';
import { outcomeOf, scoreOf } from '../../../src/games/samegame/rules';
import { hintFor } from '../../../src/games/samegame/coach/hint';
import { coachText } from '../../../src/games/samegame/coach/text';
import { mirrorBoard, playLine } from '../../../src/games/samegame/coach/solver/line';
import { PATTERNS, RISKS } from '../../../src/games/samegame/coach/solver/patterns';
import { bestLine, findClear } from '../../../src/games/samegame/coach/solver/search';
import { countingContext } from '../../support/solver-context';
import { after, at } from './support';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('samegame');

const dealt = (width, height, shapes, seed) => formatPosition(randomBoard({ width, height, shapes }, new Random(seed)));

function bruteForce(state) {
  const scores = groupsOf(state.board).map(([index]) => bruteForce(after(state, cellName(cellAt(state.board, index)))));
  return scores.length === 0 ? scoreOf(state) : scores.reduce((a, b) => (a > b ? a : b));
}

const canClear = (state) =>
  outcomeOf(state) === 'won' ||
  groupsOf(state.board).some(([index]) => canClear(after(state, cellName(cellAt(state.board, index)))));

test('there is a risk for every pattern', () => expect(RISKS).toHaveLength(PATTERNS));

test('on small boards it proves the score that the real rules give by brute force', () => {
  const check = (seed, scoring) => {
    const state = at(dealt(4, 4, 3, seed), scoring);
    const { score, proven } = finish(bestLine(state, 200, countingContext()));
    expect([score, proven]).toEqual([bruteForce(state), true]);
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom('standard', 'classic'), check), { numRuns: 40 });
});

test('a line found on a mirror image scores the same on the board, as its columns close', () => {
  const check = (seed) => {
    const state = at(dealt(7, 3, 3, seed));
    const { moves, score, states } = finish(
      bestLine({ ...state, board: mirrorBoard(state.board) }, 5, countingContext()),
    );
    const line = playLine(state, moves, true);
    expect([line.score, line.states.map(({ board }) => mirrorBoard(board))]).toEqual([
      score,
      states.map(({ board }) => board),
    ]);
  };
  fc.assert(fc.property(fc.nat(), check), { numRuns: 40 });
});

test.each([
  [26, 26, 10],
  [26, 26, 2],
  [1, 26, 3],
  [26, 1, 3],
  [3, 3, 1],
])('with no time, a line on %i × %i with %i shapes is whole and truly scored', (width, height, shapes) => {
  const position = dealt(width, height, shapes, 7);
  const { moves, score, verdict } = finish(coach.solve(position, 1, countingContext())).value;
  const end = after(at(position), ...moves);
  expect([outcomeOf(end), Number(scoreOf(end))]).toEqual([verdict === 'solved' ? 'won' : 'over', score]);
});

test('following hints never lowers the score promised, and ends on it', () => {
  const promised = [];
  let state = at(dealt(7, 7, 4, 3));
  while (outcomeOf(state) === 'playing') {
    const hint = finish(coach.hint(state, 12, countingContext()));
    promised.push(Number(/([−\d,]+)\.$/.exec(hint.text)[1].replaceAll(',', '').replace('−', '-')));
    state = after(state, ...hint.moves);
  }
  expect(promised).toEqual(promised.toSorted((a, b) => a - b));
  expect(promised.at(-1)).toBe(Number(scoreOf(state)));
});

test('on small boards the outlook is proven, and a classic hint says whether its line gives up a clear', () => {
  const endings = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const state = at(dealt(4, 4, 3, seed), 'classic');
    const isWinnable = canClear(state);
    const { clears } = finish(bestLine(state, 200, countingContext()));
    const withoutClear = isWinnable ? ', by not clearing.' : 'It cannot be cleared.';
    const ending = clears ? 'You can clear it' : withoutClear;
    expect(finish(coach.hint(state, 200, countingContext())).text).toContain(ending);
    expect(finish(coach.outlook(state, countingContext()))).toBe(isWinnable ? 'winnable' : 'unwinnable');
    endings.add(ending);
  }
  expect(endings.size).toBe(3);
});

test('on clearable deals too large to search out, classic hints and the outlook find the clear', () => {
  const texts = [1, 2, 3, 4, 5, 6].map((seed) => {
    const { board } = finish(clearableBoard({ width: 8, height: 10, shapes: 4 }, new Random(seed)));
    const state = at(formatPosition(board), 'classic');
    expect(finish(coach.outlook(state, countingContext()))).toBe('winnable');
    return finish(coach.hint(state, 60, countingContext())).text;
  });
  for (const text of texts) expect(text).toMatch(/(clear it, for .*|by not clearing)\.$/);
  expect(texts.join()).toContain('by not clearing');
});

test('the outlook claims only what it has proven', () => {
  const large = dealt(26, 26, 9, 1);
  const outlook = (position) => finish(findClear(at(position), 20, countingContext()));
  expect([large, `9${large.slice(1)}`].map(outlook)).toEqual(['unknown', 'unwinnable']);
});

test('a hint says when a board cannot be cleared', () => {
  expect(finish(coach.hint(at('001'), 50, countingContext()))).toMatchObject({
    text: 'Take these 2 yellows. It cannot be cleared. You can finish on −1.',
    detail: 'The group is 2 squares at a1.',
  });
});

test.each([
  ['00110', ['c1', 'a1'], 'This joins three yellows.', 'a1 b1 e1'],
  ['0000/0000/1111', ['a3', 'a3'], 'Take this group, and save these 8 yellows.', 'a1 a2 b1 b2 c1 c2 d1 d2'],
])('a hint on %s rings what it is for', (position, moves, advice, ringed) => {
  const hint = hintFor({ ...playLine(at(position), moves), proven: true, outlook: 'winnable' });
  expect(coachText.hint(hint.reason)).toContain(advice);
  expect(hint.annotations[0].cells.map(cellName).sort().join(' ')).toBe(ringed);
});

test.each([
  ['00', ['a1'], 'You cleared the board', 'Nobody could beat your 1,000.'],
  ['01', [], 'No move to regret', 'Nobody could beat your −2.'],
  ['00110', ['a1', 'a1'], 'A group of 2', 'You scored −1; the best possible is 1,001.'],
  ['0001102', ['a1', 'a1'], 'A group of 2', expect.any(String)],
  ['2200110', ['a1', 'a1', 'a1'], 'A safe first move', 'You scored −1; the best possible is 1,001.'],
])('the review of %s opens with what went well', (position, moves, praise, summary) => {
  const { states } = playLine(at(position), moves);
  expect(finish(coach.review(states, moves, countingContext()))).toMatchObject({ praise, summary });
});

test.each([
  ['standard', 'Best score within reach', [1001, -1, -1]],
  ['classic', 'Digits in the best score within reach', [2, 1, 1]],
])('a review under %s scoring names what its graph shows', (scoring, measure, values) => {
  const start = at('00110', scoring);
  const states = [start, after(start, 'a1'), after(start, 'a1', 'a1')];
  expect(finish(coach.review(states, ['a1', 'a1'], countingContext()))).toMatchObject({ measure, values });
});

test('a review finds the move that lost the bonus, and judges second tries', () => {
  const start = at('00110');
  const review = finish(
    coach.review([start, after(start, 'a1'), after(start, 'a1', 'a1')], ['a1', 'a1'], countingContext()),
  );
  expect(review).toMatchObject({ exact: true, values: [1001, -1, -1] });
  expect(review.mistakes).toMatchObject([
    {
      turn: 0,
      text: 'That leaves this tile as the last of its colour.',
      detail: 'The group is 2 squares at a1.',
      lesson: 3,
    },
  ]);
  const good = (move) => finish(coach.judge(start, move, review.mistakes[0], countingContext())).good;
  expect(['d1', 'b1'].map(good)).toEqual([true, false]);
});

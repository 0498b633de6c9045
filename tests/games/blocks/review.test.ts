import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { coach as plain } from '../../../src/games/blocks/coach';
import { reasonFor } from '../../../src/games/blocks/coach/review/reasons';
import { cellsClaimed } from '../../../src/games/blocks/coach/review/shapes';
import { turnBetween, turnBy } from '../../../src/games/blocks/coach/review/turn';
import { routesFrom } from '../../../src/games/blocks/coach/search';
import { allRoutes } from '../../../src/games/blocks/coach/stop/routes';
import { cellsOf } from '../../../src/games/blocks/rules/pieces';
import { straightRoutes } from '../../../src/games/blocks/rules/routes';
import { effectOf } from '../../../src/games/blocks/rules/stack';
import { previewsOf } from '../../../src/games/blocks/rules/state';
import { searchFor } from '../../../src/worker/searches';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { casual, played } from './played';
import { run, scene, start } from './support';

const coach = wordedCoach('blocks');
const reviewOf = ({ states, turns }) => finish(coach.review(states, turns));
const scripted = (state, ...turns) => ({
  states: turns.reduce((states, turn) => [...states, run(states.at(-1), turn)], [state]),
  turns,
});
const names = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();
const verdict = (state, move, mistake) => finish(plain.judge(state, move, mistake)).reason;

test('placements are read from the states, whether held, cleared or left to gravity', () => {
  const idle = (_, random) => [...(random.below(2) ? ['H'] : []), random.pick(['L2', 'R2', 'C']), '30', 'X'];
  const games = [played('marathon 3 20', idle), played('zen 4', casual(40), 1, 60)];
  for (const { states, locks } of games) {
    const read = locks.map((_, turn) => names(cellsOf(turnBetween(states[turn], states[turn + 1]).piece)));
    expect(read).toEqual(locks.map(({ piece }) => names(cellsOf(piece))));
  }
  const fallen = run(start('marathon 3 20'), '600');
  const { mistakes, values } = reviewOf({ states: [start('marathon 3 20'), fallen], turns: [''] });
  expect([fallen.tally.pieces, values, mistakes.length]).toEqual([1, [0, fallen.stack.length], 0]);
});

test('a review ignores the rest of the bag, and finds no fault with hints', () => {
  const game = played('marathon 5', casual(150), 2, 60);
  const states = game.states.map((state) => ({
    ...state,
    queue: [...previewsOf(state), ...Array(7).fill('I')],
    seed: 0,
  }));
  const seen = ({ mistakes }) => mistakes.map(({ turn, text, annotations }) => [turn, text, annotations]);
  expect(seen(reviewOf(game))).toHaveLength(5);
  expect(seen(reviewOf({ ...game, states }))).toEqual(seen(reviewOf(game)));
  const hinted = reviewOf(played('zen 5', (state) => finish(plain.hint(state)).moves, 1, 60));
  expect(hinted.praise).toMatch(/^Four rows at once, \d times$/);
  expect(hinted.summary).toBe('You placed 60 of 60 pieces well.');
});

test('without a four, the praise is for the longest run of good pieces', () => {
  const state = { ...scene('#########. '.repeat(3), 'O'), queue: 'JLTSZ'.split('') };
  expect(reviewOf(scripted(state, 'R4 X')).praise).toBe('You gave it a go');
  expect(reviewOf(played('zen 5', (each) => finish(plain.hint(each)).moves, 1, 6)).praise).toBe(
    '6 good pieces in a row',
  );
});

test('a blocked shaft is ringed, and second tries are judged', () => {
  const state = { ...scene('#########. '.repeat(3), 'O'), queue: 'JLTSZ'.split('') };
  const [mistake] = reviewOf(scripted(state, 'R4 X')).mistakes;
  expect(mistake).toMatchObject({
    text: 'That blocks this shaft, with 3 rows nearly full.',
    lesson: 21,
  });
  expect(mistake.detail).toMatch(/columns 9 to 10/);
  expect(mistake.annotations.map(({ role }) => role)).toEqual(['concerned', 'better', 'yours']);
  expect(names(mistake.annotations[0].cells)).toEqual(['9,17', '9,18', '9,19']);
  const tries = [mistake.better.moves.join(' '), 'R2 R2 D3 X', 'L2 X', 'H R4 X'];
  expect(tries.map((move) => verdict(state, move, mistake))).toEqual(['best', 'same', 'close', 'weak']);
});

test('a better place for the held piece says to hold, once it is revealed', () => {
  const state = { ...scene('#########. '.repeat(4), 'S'), held: 'I', queue: 'JLTOZ'.split('') };
  expect(reviewOf(scripted(state, 'R4 X')).mistakes[0]).toMatchObject({
    text: 'That misses four rows at once.',
    better: { text: 'Hold, then put the I here. It clears 4 rows.' },
  });
});

test('a gap is followed through cleared rows until it is reopened', () => {
  const state = { ...scene('..#####.## ..########', 'I', 'classic 1'), queue: 'OIOOTT'.split('') };
  const game = scripted(state, 'R3 X', 'L4 X', 'L3 X', 'X');
  const turns = game.turns.map((_, turn) => turnBetween(game.states[turn], game.states[turn + 1]));
  const better = turnBy(state, routesFrom(state.stack, state.piece)[2]);
  expect(reasonFor(turns, better)).toEqual([{ why: 'gap', count: 1, pieces: 3 }, [{ x: 7, y: 1 }]]);
  expect(reasonFor(turns.slice(0, 3), better)[0]).toMatchObject({ pieces: 0 });
});

test('a missed T-spin is shown, and one that was made is not faulted', () => {
  const state = { ...scene('####...... ###...#### ####.#####', 'T'), queue: 'OOJLS'.split('') };
  const [mistake] = reviewOf(scripted(state, 'R4 X')).mistakes;
  expect(mistake.text).toBe('That misses a T-spin for 2 rows.');
  const spun = scripted(state, mistake.better.moves.join(' '));
  expect([spun.states[1].tally.spins, reviewOf(spun).mistakes]).toEqual([1, []]);
});

const top = (rows, x) => rows.findLastIndex((row) => row[x] !== '.') + 1;
const tops = ({ stack }) => [...Array(10).keys()].map((x) => top(stack, x));
const steps = (state) =>
  tops(state).reduce((sum, height, x, all) => sum + Math.abs(height - (all[x - 1] ?? height)), 0);
const holes = (state) =>
  tops(state).reduce((sum, height) => sum + height, 0) - state.stack.join('').replaceAll('.', '').length;
const lock = ({ locks }) => locks[0];
const rows = (state) => lock(state).award.lines;
const lasting = (state) => lock(state).filled.map((row) => (row.includes('.') ? row : '.'.repeat(10)));
const covers = (state, { x, y }) => lock(state).filled[y][x] === '.' && top(lasting(state), x) > y;
const isHole = ({ stack }, { x, y }) => stack[y][x] === '.' && top(stack, x) > y;
const drops = (state, kind) => {
  const from = scene(state.stack.toReversed().join(' '), kind);
  return routesFrom(from.stack, from.piece).map(({ moves }) => run(from, [...moves, 'X'].join(' ')));
};

/** Each reason's claim, checked on what the real rules make of both placements. */
const CLAIMS = {
  topsOut: ({ yours, better }) => yours.outcome === 'over' && better.outcome === 'playing',
  four: ({ yours, better }) => rows(better) === 4 && rows(yours) < 4,
  spin: ({ better, count }) => lock(better).award.spin !== 'none' && rows(better) === count,
  clears: ({ yours, better, count }) => rows(better) === count && rows(yours) === 0,
  gap: ({ state, yours, cells, count }) =>
    cells.length === count && cells.every((cell) => top(state.stack, cell.x) <= cell.y && covers(yours, cell)),
  shaft: ({ state, yours, better, cells }) =>
    cells.every((cell) => /^[^.]*\.[^.]*$/.test(state.stack[cell.y]) && covers(yours, cell) && !covers(better, cell)),
  tuck: ({ state, better, cells }) =>
    cells.every((cell) => isHole(state, cell) && lock(better).filled[cell.y][cell.x] !== '.'),
  buries: ({ state, yours, cells }) =>
    cells.every(({ x, y }) => isHole(state, { x, y }) && cellsOf(lock(yours).piece).some((c) => c.x === x && c.y > y)),
  pit: ({ yours, cells: [{ x, y }] }) =>
    top(yours.stack, x) === y && [x - 1, x + 1].every((side) => (tops(yours)[side] ?? 99) >= y + 3),
  noPlace: ({ yours, better, kind }) =>
    yours.piece.kind === kind &&
    drops(yours, kind).every((next) => holes(next) > holes(yours)) &&
    drops(better, kind).some((next) => holes(next) <= holes(better)),
  setsUp: ({ yours, better }) =>
    drops(better, 'I').some((next) => rows(next) === 4) && drops(yours, 'I').every((next) => rows(next) < 4),
  tower: ({ yours, better, reason }) =>
    reason.yours === Math.max(...tops(yours)) && reason.better === Math.max(...tops(better)),
  jagged: ({ yours, better, reason }) => reason.yours === steps(yours) && reason.better === steps(better),
};

test('every reason given for a pair of placements is true of them', () => {
  const games = [played('zen 1', casual(20), 1, 25), played('zen 2', casual(400), 2, 70)];
  const set = [
    scene('###..####. ###..####. #########. #########.', 'O'),
    scene('#########. '.repeat(4), 'I'),
    scene('####...... ###...#### ####.#####', 'T'),
  ];
  const seen = new Set();
  for (const state of [...set, ...games.flatMap(({ states }) => states.slice(0, -1))]) {
    const routes = routesFrom(state.stack, state.piece);
    const turns = routes.map((route) => turnBy(state, route));
    const ends = routes.map(({ moves }) => run(state, [...moves, 'X'].join(' ')));
    for (const [index, yours] of ends.entries()) {
      const other = (index * 7 + 3) % routes.length;
      const [reason, cells] = reasonFor([turns[index]], turns[other]);
      seen.add(reason.why);
      if (reason.why === 'cost') continue;
      const holds = CLAIMS[reason.why]({ ...reason, reason, cells, state, yours, better: ends[other] });
      expect(holds, `${reason.why} on ${state.stack.join('/')}`).toBe(true);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(Object.keys(CLAIMS)));
});

const endsOf = (state) => [...allRoutes(state)].map(({ moves }) => [...moves, 'X'].join(' '));
const fewest = (state) =>
  state.outcome === 'playing'
    ? 1 + Math.min(...endsOf(state).map((turn) => fewest(run(state, turn))))
    : { won: 0, over: Infinity }[state.outcome];

test.each([
  ['stop lines2 OI L....Z..OO/IIIIZZ..OO', ['gap', 'tooFew']],
  ['stop lines1 IO ####....##', ['wins']],
  ['stop fours4 IO #######.../#######.../#########./#########. hold', ['spent']],
])('in %s, a moment is exactly a piece that brute force finds worse', (setup, reasons) => {
  const state = start(setup);
  const turns = endsOf(state);
  const needs = turns.map((turn) => fewest(run(state, turn)));
  const found = turns.map((turn) => reviewOf(scripted(state, turn)).mistakes[0]);
  expect(found.map(Boolean)).toEqual(needs.map((need) => need > Math.min(...needs)));
  expect(found.map((mistake) => mistake?.reason.why)).toEqual(expect.arrayContaining(reasons));
  const mistake = found.find(Boolean);
  const good = turns.map((turn) => finish(plain.judge(state, turn, mistake)).good);
  expect(good).toEqual(found.map((each) => !each));
});

test('a stop says what a piece cost, and whose room it took', () => {
  const state = start('stop lines2 OI L....Z..OO/IIIIZZ..OO');
  const lost = reviewOf(scripted(state, 'L2 X', 'X'));
  expect(lost.mistakes.map(({ text }) => text)).toEqual([
    'That leaves too much to fill with one piece. It costs the win.',
  ]);
  expect([lost.praise, lost.summary]).toEqual(['You gave it a go', 'One piece had a better place.']);
  expect(reviewOf(scripted(state, 'R2 X', 'L2 X'))).toMatchObject({
    praise: 'Done in 2 pieces',
    summary: 'The coach found no wasted piece.',
  });
  // The O clears the bottom row, so the I fills these cells a row lower.
  const line = scripted(state, 'R2 X', 'L2 X')
    .states.slice(1)
    .map((after) => lock(after).piece);
  const claims = cellsClaimed(turnBetween(state, run(state, 'L2 X')), line);
  expect(claims.map(names)).toEqual([[], ['2,1', '3,1']]);
});

/** The straight drop that covers the most gaps. */
function worstDrop({ stack, piece }) {
  const gaps = (route) => effectOf(stack, route.piece).gaps;
  return [...straightRoutes(stack, piece).toSorted((a, b) => gaps(b) - gaps(a))[0].moves, 'X'];
}

test('a long game that is still going is reviewed for its last 200 pieces', () => {
  const slipsAt = [10, 230];
  const player = (state) => (slipsAt.includes(state.tally.pieces) ? worstDrop(state) : finish(plain.hint(state)).moves);
  const game = played('zen 5', player, 1, 250);
  const { summary, values, mistakes } = reviewOf(game);
  expect(summary).toBe('Of your last 200 pieces, you placed 199 well.');
  expect(values).toHaveLength(251);
  expect(mistakes.map(({ turn }) => turn)).toEqual([230]);
  const ended = game.states.with(-1, { ...game.states.at(-1), outcome: 'over' });
  expect(reviewOf({ ...game, states: ended }).mistakes.map(({ turn }) => turn)).toEqual(slipsAt);
});

test.each([
  ['game', played('marathon 5', casual(150), 2, 40)],
  ['stop', scripted(start('stop lines2 OI L....Z..OO/IIIIZZ..OO'), 'L2 X', 'X')],
])('the review of a %s is the same on a fast machine and a slow one', async (_, { states, turns }) => {
  const reviewAt = async (context) => finish(await searchFor('blocks', 'review', [states, turns], context));
  const fast = await reviewAt({ ...countingContext(), now: () => 0 });
  let time = 0;
  expect(fast.mistakes).not.toEqual([]);
  expect(await reviewAt({ ...countingContext(), now: () => (time += 60_000) })).toEqual(fast);
});

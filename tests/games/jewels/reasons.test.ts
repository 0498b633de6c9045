import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { lessonFor, reasonFor } from '../../../src/games/jewels/coach/reasons';
import { coachText } from '../../../src/games/jewels/coach/text';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { journey } from '../../../src/games/jewels/journey';
import { rules } from '../../../src/games/jewels/rules';
import {
  CELLS,
  CRATE,
  HOLE,
  isJewel,
  isSpecial,
  LUGGAGE,
  specialOf,
  STRONG_CRATE,
  swapped,
} from '../../../src/games/jewels/rules/board';
import { isMet } from '../../../src/games/jewels/rules/goals';
import { formatSwap } from '../../../src/games/jewels/rules/notation';
import { dealt, draw, names, settled, startOn } from './boards';

/** A swap under the real rules, following each piece by its first cell. Undefined if a new jewel takes part. */
function trace(state, swap, before = CELLS) {
  let ids = swapped(before, swap);
  let board = swapped(state.board, swap);
  const waves = [];
  const made = [];
  const step = rules.play(state, formatSwap(swap), 0);
  const { events, state: after } = isMet(step.state) ? step : settled(step);
  for (const event of events) {
    if (event.kind === 'shuffle') return undefined;
    if (event.kind !== 'wave') continue;
    const gone = [...event.emptied, ...event.specials.map(({ cell }) => cell)].filter((cell) => isJewel(board[cell]));
    if (gone.some((cell) => ids[cell] === undefined)) return undefined;
    for (const { jewel, from } of event.specials)
      made.push(`${specialOf(jewel)} ${names(from.map((cell) => ids[cell]))} ${waves.length > 0 ? 'falls' : 'makes'}`);
    waves.push(gone.map((cell) => ids[cell]));
    // A new jewel starts above its column, which may be in a hole.
    const sources = CELLS.map((cell) => event.routes[cell]?.[0] ?? cell);
    ids = sources.map((cell) => (state.board[cell] === HOLE ? undefined : ids[cell]));
    board = event.board;
  }
  return { swap, after, ids, waves, made, gone: waves.flat() };
}

/** The same, under refills that keep out of it. */
function quietly(state, swap, ids) {
  for (let seed = 1; seed < 10; seed++) {
    const random = new Random(seed);
    const found = trace({ ...state, refills: state.refills.map(() => random.next()) }, swap, ids);
    if (found) return found;
  }
  return undefined;
}

const nextSwaps = ({ after, ids }) =>
  after.possible
    .filter(({ from, to }) => ids[from] !== undefined && ids[to] !== undefined)
    .flatMap((swap) => quietly(after, swap, ids) ?? []);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const has = (made, special) => made.some((each) => each.startsWith(special));
const isPair = ({ board }, { from, to }) => isSpecial(board[from]) && isSpecial(board[to]);

function leftOf(target, { board, ice, goals, config }) {
  if (target === 'ice') return sum(ice);
  if (target === 'crates') return sum(board.map((piece) => ({ [CRATE]: 1, [STRONG_CRATE]: 2 })[piece] ?? 0));
  if (target === 'luggage')
    return sum(board.map((piece, cell) => (piece === LUGGAGE ? config.size.height - (cell >> 3) : 0)));
  return goals.find((goal) => goal.target === target).count;
}

const makes = ({ reason: { why, special }, cells, yours, better }) =>
  better.made.includes(`${special} ${names(cells)} ${why}`) && !has(yours.made, special);

const more = ({ reason, yours, better }) =>
  reason.count === better.gone.length && reason.yours === yours.gone.length && reason.count > reason.yours;

const FACTS = {
  wins: ({ yours, better }) => isMet(better.after) && !isMet(yours.after),
  winsNext: ({ yours, better }) =>
    better.after.possible.some((swap) => isMet(afterSwap(better.after, swap))) &&
    !nextSwaps(yours).some(({ after }) => isMet(after)),
  pair: ({ state, reason, yours, better }) =>
    isPair(state, better.swap) && !isPair(state, yours.swap) && reason.count === better.waves[0].length,
  makes,
  falls: makes,
  goal: ({ state, reason: { target, count, yours: mine }, yours, better }) =>
    count > mine &&
    leftOf(target, state) - leftOf(target, better.after) === count &&
    leftOf(target, state) - leftOf(target, yours.after) === mine,
  prepares: ({ reason: { special }, cells, better: { after, ids } }) =>
    after.possible.some((swap) => {
      const moved = swapped(ids, swap);
      const areRinged = (others) => cells.every((cell) => others.some((other) => moved[other] === cell));
      if (special === 'pair') return isPair(after, swap) && areRinged([swap.from, swap.to]);
      return rules
        .play(after, formatSwap(swap), 0)
        .events[1].specials.some(({ from }) => from.length > 3 && areRinged(from));
    }),
  spent: ({ state, reason, cells: [cell], yours, better }) =>
    specialOf(state.board[cell]) === reason.special &&
    yours.gone.includes(cell) &&
    better.after.board[better.ids.indexOf(cell)] === state.board[cell],
  setsOff: (found) =>
    more(found) && found.cells.every((cell) => isSpecial(found.state.board[cell]) && found.better.gone.includes(cell)),
  cascade: (found) => more(found) && names(found.cells) === names(found.better.waves.slice(1).flat()),
  more,
  followUp: ({ reason, cells, yours, better }) =>
    nextSwaps(better).some(({ gone }) => gone.length === reason.count && names(gone) === names(cells)) &&
    nextSwaps(yours).every(({ gone }) => gone.length <= reason.yours),
};

function positions() {
  const random = new Random(1);
  const starts = [
    ...[0, 3, 11, 15, 20, 23, 30, 32, 40, 42, 52].map((index) => unwrap(rules.start(journey.stops[index].setup))),
    ...[1, 2, 3].map((seed) => dealt('thirty', seed)),
    startOn(draw('BB', '', '', '', '', '', '...r', '.rr.')),
    { ...startOn(draw('Br.r', '', '', '', '', '', '...r', '.rr.')), swaps: 29 },
  ];
  return starts.flatMap((start) => {
    const states = [start];
    while (states.length < 4 && states.at(-1).phase === 'open')
      states.push(afterSwap(states.at(-1), random.pick(states.at(-1).possible)));
    return states.filter(({ phase }) => phase === 'open');
  });
}

test('every kind of reason is what the real rules do when the new jewels keep out of it', () => {
  const seen = new Set();
  for (const state of positions()) {
    const traces = state.possible.slice(0, 5).flatMap((swap) => quietly(state, swap) ?? []);
    for (const [yours, better] of traces.flatMap((a) => traces.filter((b) => a !== b).map((b) => [a, b]))) {
      const [reason, cells] = reasonFor(state, yours.swap, better.swap);
      if (reason.why === 'cost' || isMet(yours.after)) continue;
      const text = coachText.review.mistake({ ...reason, cost: 0, played: yours.swap });
      expect([text, FACTS[reason.why]({ state, reason, cells, yours, better })]).toEqual([text, true]);
      expect(text).toMatch(/^[A-Z].{30,95}\.$/);
      if (text.includes('ringed')) expect(Math.min(...cells, 64)).toSatisfy((cell) => cell >= 0 && cell < 64);
      seen.add(reason.why).add(reason.target ?? reason.why);
    }
  }
  expect([...Object.keys(FACTS), 'ice', 'crates', 'luggage', 'sapphire'].filter((why) => !seen.has(why))).toEqual([]);
});

test('a reason leads to the stop whose lesson is about it', () => {
  const lessonOn = (reason) => journey.lessons[journey.stops[lessonFor(reason) - 1].id].text();
  expect(lessonOn({ why: 'goal', target: 'ruby' })).toContain('red jewel');
  for (const target of ['ice', 'luggage']) expect(lessonOn({ why: 'goal', target })).toContain(target);
  expect(lessonOn({ why: 'goal', target: 'crates' })).toContain('crate');
  expect(lessonOn({ why: 'makes', special: 'blast' })).toContain('blast');
  expect(lessonOn({ why: 'cascade' })).toContain('fall');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { hashText, Random } from '../../../src/core/random';
import { advance, begin, isOver, makeMove, replay } from '../../../src/core/engine/replay';
import { unwrap } from '../../../src/core/result';
import { CELLS, swapped } from '../../../src/games/jewels/rules/board';
import { dealer } from '../../../src/games/jewels/daily';
import { game } from '../../../src/games/jewels/game';
import { greedySwap } from '../../../src/games/jewels/rules/baseline-bot';
import { scoreAt } from '../../../src/games/jewels/rules/modes';
import { findMatches } from '../../../src/games/jewels/rules/matches';
import { formatSetup, formatSwap } from '../../../src/games/jewels/rules/notation';
import { rules } from '../../../src/games/jewels/rules';
import { isPlayable, reshuffled } from '../../../src/games/jewels/rules/shuffle';
import { isFalling, restingOf } from '../../../src/games/jewels/rules/state';
import { findWave } from '../../../src/games/jewels/rules/wave';
import { dealt, draw, settled, startOn } from './boards';
import { causeOf } from '../../support/words';

const LEVELS = { mode: 'levels' };
const TWO_SWAPS = draw('', 'rr.r', '', '', '', '', '', '....r.rr');
const kinds = ({ events }) => events.map(({ kind }) => kind);

function playToEnd(start) {
  const random = new Random(1);
  let state = start;
  while (!isOver(rules, state)) state = settled(rules.play(state, formatSwap(greedySwap(state, random)), 0)).state;
  return state;
}

describe('swapping', () => {
  test.each(['a1-b1', 'a2-d2', 'c2-c2', 'h1-a2', 'd2-c2 ', 'i1-i2', ''])('“%s” is refused', (move) => {
    expect(rules.play(startOn(TWO_SWAPS), move, 0)).toBeUndefined();
  });

  test('a turn ends at the swap and again when the board settles', () => {
    const step = rules.play(startOn(TWO_SWAPS), 'd2-c2', 1000);
    expect([kinds(step), step.endsTurn, rules.wakeAt(step.state)]).toEqual([['swap', 'wave'], true, 1470]);
    expect([kinds(settled(step)).at(-1), settled(step).endsTurn]).toEqual(['settle', true]);
  });

  test('cascades multiply the score', () => {
    const step = settled(rules.play(startOn(draw('', '', '', '', '', '', '..5', 'rr.r'), LEVELS), 'd8-c8', 0));
    const cascade = settled(rules.play(startOn(draw('', '', '', '', '', '', '..5', 'rr5r5')), 'd8-c8', 0));
    expect([step.state.score, cascade.state.score, cascade.state.longestCascade]).toEqual([60, 60 + 2 * 60, 2]);
  });

  test('jewels at rest can be swapped while others fall, without hurrying them', () => {
    const first = rules.play(startOn(TWO_SWAPS), 'd2-c2', 0).state;
    const second = rules.play(first, 'e8-f8', 200).state;
    expect([second.score, rules.wakeAt(second)]).toEqual([120, rules.wakeAt(first)]);
  });

  test('falling jewels cannot be swapped until they land', () => {
    const before = rules.play(startOn(draw('.....r', '......rr', '', '', '', '', '', '....r.rr')), 'e8-f8', 0);
    expect(rules.play(before.state, 'f2-f3', 1)).toBeUndefined();
    expect(rules.play(settled(before).state, 'f2-f3', 1000)).toBeDefined();
  });

  test('a column’s refills do not depend on play in other columns', () => {
    const start = startOn(TWO_SWAPS);
    const top = (state) => state.board.slice(5, 8);
    const detour = rules.play(start, 'd2-c2', 0).state;
    expect(top(rules.play(detour, 'e8-f8', 1).state)).toEqual(top(rules.play(start, 'e8-f8', 0).state));
  });

  test('a board with no swap is reshuffled, and the player is told', () => {
    const stuck = { ...rules.play(startOn(TWO_SWAPS), 'd2-c2', 0).state, board: draw() };
    const { state, events } = rules.wake(stuck);
    expect(state.board.toSorted((a, b) => a - b)).toEqual(draw().toSorted((a, b) => a - b));
    expect(isPlayable(state.board)).toBe(true);
    expect(game.display.narrate(events, state).text).toMatch(/reshuffled/);
  });

  test('jewels that no shuffle can separate are replaced', () => {
    expect(
      isPlayable(
        reshuffled(
          CELLS.map(() => 0),
          new Random(1),
        ),
      ),
    ).toBe(true);
  });
});

describe('levels', () => {
  const running = { ...startOn(TWO_SWAPS, LEVELS), swaps: 1, deadline: 5000 };

  test('the clock starts at the first swap', () => {
    const start = startOn(TWO_SWAPS, LEVELS);
    expect([rules.wakeAt(start), game.flow.pauses(start)]).toEqual([Infinity, false]);
    const { state } = settled(rules.play(start, 'd2-c2', 7000));
    expect([rules.wakeAt(state), game.flow.pauses(state)]).toEqual([67_000, true]);
    expect(rules.status(rules.wake(state).state).outcome).toBe('over');
  });

  test('a cascade running at the deadline finishes and counts, but no more swaps are taken', () => {
    const board = draw('rr.r', '', '', '', '', '', '..5', 'rr5r5');
    const late = rules.wake(rules.play({ ...startOn(board, LEVELS), deadline: 5000 }, 'd8-c8', 4999).state);
    expect([kinds(late), rules.status(late.state).outcome]).toEqual([['timeUp'], 'playing']);
    expect(late.state.possible.map((swap) => rules.play(late.state, formatSwap(swap), 5000)).filter(Boolean)).toEqual(
      [],
    );
    expect(rules.status(settled(late).state)).toMatchObject({ outcome: 'over', score: 180n });
  });

  test('such a cascade can still reach the station', () => {
    const start = {
      ...startOn(draw('', '', '', '', '', '', '..5', 'rr5r5'), LEVELS),
      deadline: 5000,
      score: scoreAt(LEVELS, 1) - 100,
    };
    const step = settled(rules.play(start, 'd8-c8', 4999));
    expect(kinds(step).join(' ')).toBe('swap wave timeUp wave arrive settle');
    expect(step.state).toMatchObject({ phase: 'open', level: 2, deadline: undefined });
  });

  test('every leg is longer than the last', () => {
    const leg = (level) => scoreAt(LEVELS, level) - scoreAt(LEVELS, level - 1);
    for (let level = 1; level < 40; level++) expect(leg(level + 1)).toBeGreaterThan(leg(level));
  });

  test('the continuation goes on from the last station, unranked', () => {
    const { label, setup } = game.flow.continuation(
      rules.wake({ ...running, level: 4, score: 99_999, board: draw() }).state,
    );
    const state = unwrap(rules.start(setup));
    expect([label, state.level, state.score]).toEqual(['Go on from Agate Bridge', 4, scoreAt(LEVELS, 3)]);
    expect(game.scoring.variant(game.scoring.variantOf(state)).ranks).toBe('none');
  });
});

test('Thirty Moves ends after thirty swaps', () => {
  expect(rules.status(playToEnd(dealt('thirty', 1)))).toMatchObject({ outcome: 'over', moves: 30 });
});

test('Relaxed is won at the tenth station, and ranked by swaps', () => {
  const state = playToEnd(dealt('relaxed', 1));
  expect(rules.status(state)).toEqual({ outcome: 'won', score: BigInt(state.swaps), moves: state.swaps });
  expect(game.display.readouts(state, 0)[1].text).toBe('10/10');
});

test.each([
  [
    '2026-01-01',
    'daily1600 yuze39 2211422324320406550326053152425063404362034462532431520340533420, target 1600, greedy 2240 won',
  ],
  [
    '2026-12-25',
    'daily1800 1q1j5el 1124634032003011050621304315256666103052605202554153102350161330, target 1800, greedy 2520 won',
  ],
  [
    '2030-06-15',
    'daily2000 fhkeus 6335432011003446526566010550514360531342114165120342565540352263, target 2000, greedy 1840 over',
  ],
])('the daily of %s never changes', (date, pinned) => {
  const { setup, target } = finish(dealer.daily(new Random(hashText(`${date} jewels`)), date));
  const end = playToEnd(unwrap(rules.start(setup)));
  expect(`${setup}, target ${target}, greedy ${end.score} ${rules.status(end).outcome}`).toBe(pinned);
});

describe('setups', () => {
  const good = formatSetup({ config: LEVELS, seed: 1, board: TWO_SWAPS });

  test.each([
    ['', /needs a mode/],
    [good.replace('levels', 'onward0'), /no mode “onward0”/],
    [good.replace(' 1 ', ' -1 '), /seed/],
    [good.slice(0, -1), /has 63/],
    [`${good.slice(0, -1)}7`, /“7” is not a jewel/],
    [formatSetup({ config: LEVELS, seed: 1, board: draw('rrr') }), /no match/],
    [formatSetup({ config: LEVELS, seed: 1, board: draw() }), /at least one swap/],
  ])('“%s” is refused with its cause', (setup, cause) => {
    expect(causeOf(rules.start(setup))).toMatch(cause);
  });

  test('damaged text is refused or playable', () => {
    fc.assert(
      fc.property(fc.nat(good.length), fc.string({ maxLength: 2 }), (at, text) => {
        const start = rules.start(good.slice(0, at) + text + good.slice(at + 1));
        expect(start.ok ? start.value.possible.length : causeOf(start).length).toBeGreaterThan(0);
      }),
    );
  });
});

function expectSound({ state, events }) {
  const resting = restingOf(state);
  const works = (swap) =>
    ![swap.from, swap.to].some((cell) => resting[cell] === 7) &&
    findWave(swapped(state.board, swap), swapped(resting, swap), swap);
  const pairs = CELLS.flatMap((from) => [from % 8 < 7 && { from, to: from + 1 }, from < 56 && { from, to: from + 8 }]);
  expect(state.possible).toEqual(pairs.filter((swap) => swap && works(swap)));
  expect(findMatches(resting)).toEqual([]);
  expect(state.possible.length > 0 || isFalling(state) || state.phase === 'ended').toBe(true);
  expect(JSON.stringify([game.display.narrate(events, state) ?? '', game.display.ending(state)])).not.toMatch(
    /undefined|NaN|Infinity/,
  );
}

test.each(['levels', 'relaxed', 'thirty'])(
  'hurried random play of %s knows every swap at every step, and replays',
  (mode) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed);
        const { setup } = finish(dealer.deal({ mode }, random, 'upright'));
        const log = [];
        let snapshot = unwrap(begin(rules, setup));
        for (let turn = 0; turn < 60; turn++) {
          snapshot = advance(rules, snapshot, snapshot.time + random.below(700), expectSound);
          if (snapshot.state.phase !== 'open' || snapshot.state.possible.length === 0) continue;
          log.push({ move: formatSwap(random.pick(snapshot.state.possible)), at: snapshot.time });
          snapshot = makeMove(rules, snapshot, log.at(-1).move, expectSound);
        }
        expect(unwrap(replay(rules, { setup, log, cursor: log.length, time: snapshot.time }))).toEqual(snapshot);
      }),
      { numRuns: 3 },
    );
  },
);

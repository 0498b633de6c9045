import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, cellName } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { dealer, randomBoard } from '../../../src/games/samegame/deal';
import { game } from '../../../src/games/samegame/game';
import { guide } from '../../../src/games/samegame/guide';
import { journey } from '../../../src/games/samegame/journey';
import { outcomeOf, scoreOf } from '../../../src/games/samegame/rules';
import { groupsOf } from '../../../src/games/samegame/rules/board';
import { formatPosition, formatSetup } from '../../../src/games/samegame/rules/setup';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { after, at } from './support';

const { rules, display, scoring } = game;
const coach = wordedCoach('samegame');

const stop = (position, par) => unwrap(rules.start(formatSetup({ ...at(position), origin: 'stop', par })));

const canWin = (state) =>
  outcomeOf(state) === 'won' ||
  groupsOf(state.board).some(([index]) => canWin(after(state, cellName(cellAt(state.board, index)))));

test('a stop with no par is won only by clearing, and ranks with no other play', () => {
  expect(outcomeOf(after(stop('00110'), 'c1', 'a1'))).toBe('won');
  expect(outcomeOf(after(stop('00110'), 'a1', 'a1'))).toBe('over');
  expect(scoring.variantOf(stop('00110'))).not.toBe(scoring.variantOf(at('00110')));
  expect(scoring.variant(scoring.variantOf(stop('00110'))).ranks).toBe('wins');
});

test.each([
  ['000001', 8, 'won', 'Par reached'],
  ['000001', 9, 'over', '1 short of par'],
  ['00000', 1009, 'won', 'Board cleared'],
  ['00000', 1020, 'over', '11 short of par'],
])('%s against a par of %i is %s, counting the bonus and the tiles left', (position, par, outcome, title) => {
  const end = after(stop(position, par), 'a1');
  expect([outcomeOf(end), display.ending(end).title]).toEqual([outcome, title]);
});

test('passing par does not end a stop while groups are left', () => {
  expect(rules.status(after(stop('0000011', 5), 'a1'))).toMatchObject({ outcome: 'playing', score: 9n });
});

test.each(['sc2:00=5', 'cs2:00', 'ss2:00=', 'ss2:00=0', 'ss2:00=-1', 'ss2:00=1e9', 'ss2:00=9999999'])(
  'refuses the setup %s',
  (setup) => expect(rules.start(setup).ok).toBe(false),
);

test('on small boards the outlook and the hint say truly whether par can be reached', () => {
  const answers = new Set();
  const check = (seed, par) => {
    const state = stop(formatPosition(randomBoard({ width: 4, height: 4, shapes: 3 }, new Random(seed))), par);
    const isWinnable = canWin(state);
    expect(finish(coach.outlook(state, countingContext()))).toBe(isWinnable ? 'winnable' : 'unwinnable');
    expect(finish(coach.hint(state, 200, countingContext())).text.includes('short of par')).toBe(!isWinnable);
    answers.add(isWinnable);
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom(5, 20, 1020, 1200), check), { numRuns: 80 });
  expect(answers.size).toBe(2);
});

test('following hurried hints wins every stop', () => {
  const lost = journey.stops.filter(({ setup }) => {
    let state = unwrap(rules.start(setup));
    while (outcomeOf(state) === 'playing')
      state = after(state, ...finish(coach.hint(state, 30, countingContext())).moves);
    return outcomeOf(state) !== 'won';
  });
  expect(lost).toEqual([]);
});

test('no line beats a mark that is called optimal', () => {
  const known = new Map();
  const toCome = (state) => {
    const key = formatPosition(state.board);
    if (known.has(key)) return known.get(key);
    const next = groupsOf(state.board).map(([index]) => after(state, cellName(cellAt(state.board, index))));
    const totals = next.length > 0 ? next.map((one) => Number(one.earned) + toCome(one)) : [Number(scoreOf(state))];
    return known.set(key, Math.max(...totals) - Number(state.earned)).get(key);
  };
  const optimal = journey.stops.filter(({ isOptimal }) => isOptimal);
  expect(optimal.length).toBeGreaterThan(20);
  expect(optimal.map(({ setup }) => toCome(unwrap(rules.start(setup))))).toEqual(optimal.map(({ marks }) => marks[1]));
});

test.each(game.menu.modes)('the preview of $name has the variant of its deals', ({ id }) => {
  const prefs = { mode: id, width: '5', height: '7', shapes: '3', scoring: 'classic', deal: 'random' };
  const { setup } = finish(dealer.deal(prefs, new Random(1), 'upright'));
  expect(guide.preview(prefs).variant).toBe(scoring.variantOf(unwrap(rules.start(setup))));
});

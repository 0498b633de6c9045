import { expect, test } from 'vitest';
import { formatScoreOf } from '../../../src/text/results';
import { finish } from '../../../src/core/contract/coach';
import { formatShare, parseShare } from '../../../src/core/exchange/link';
import { verified } from '../../support/links';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { dealer } from '../../../src/games/fifteen/deal';
import { colourOf } from '../../../src/games/fifteen/display';
import { game } from '../../../src/games/fifteen/game';
import { goalOf, isSolvable, randomBoard } from '../../../src/games/fifteen/rules/board';
import { freshPlay, payloadOf } from '../../support/games';

const { rules, controls } = game;
/** The gap is at a3. */
const NEAR = 'speed 1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12';

const deal = (prefs, seed) => finish(dealer.deal(prefs, new Random(seed), 'upright'));

/** The moves made by touches, each given as its kind, place and finger. */
function movesBy(...touches) {
  const play = freshPlay(game, NEAR);
  let gesture = controls.idle;
  for (const [kind, x, y, finger = 0] of touches) {
    const reaction = controls.read(gesture, { kind, finger, at: { x, y } }, { state: play.snapshot.state });
    for (const move of reaction.moves ?? []) play.move(move);
    gesture = reaction.gesture;
  }
  return play.log.map(({ move }) => move).join(' ');
}

const sweep = (first, ...rest) => movesBy(['press', ...first], ...rest.map((point) => ['drag', ...point]));

test('all 360 solvable 3 × 2 positions are equally likely', () => {
  const random = new Random(1);
  const counts = new Map();
  const each = 50;
  for (let drawn = 0; drawn < 360 * each; drawn++) {
    const key = randomBoard({ width: 3, height: 2 }, random).tiles.join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const solvable = [...counts.keys()].filter((key) =>
    isSolvable({ width: 3, height: 2, tiles: Array.from(key, Number) }),
  );
  expect([counts.size, solvable.length]).toEqual([360, 360]);
  // Chi-squared with 359 degrees of freedom passes 448 one time in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0)).toBeLessThan(448);
});

test('a Speed deal has no opening shuffle, and its gap may be in any cell', () => {
  const deals = Array.from({ length: 100 }, (_, seed) => deal({ mode: 'speed', size: '3x3' }, seed));
  expect(deals.filter(({ opening }) => opening)).toEqual([]);
  expect(new Set(deals.map(({ setup }) => unwrap(rules.start(setup)).tiles.indexOf(0))).size).toBe(9);
});

test('the gap follows a finger, however fast, round corners and along the outside', () => {
  expect(sweep([2.5, 2.5])).toBe('LL');
  expect(sweep([0.5, 2.5], [2.5, 2.5], [2.5, 0.5])).toBe('L L D D');
  expect(sweep([0.5, 2.5], [2.5, 0.52])).toBe('L D L D');
  expect(sweep([0.5, 2.5], [-3, 2.5], [-3, 1.5])).toBe('D');
  expect(sweep([2.5, 0.5], [2.5, 1.5], [2.5, 2.5])).toBe('LL');
});

test('a tremble on an edge, a touch from off the board, and an older or cancelled finger move nothing', () => {
  expect(sweep([0.5, 2.5], [1.05, 2.5], [0.95, 2.5], [1.05, 2.5])).toBe('');
  expect(sweep([4.5, 2.5], [2.5, 2.5])).toBe('');
  expect(movesBy(['press', 0.5, 2.5], ['press', 1.5, 2.5, 1], ['drag', 0.5, 2.5], ['lift', 0.5, 2.5])).toBe('L');
  expect(movesBy(['press', 0.5, 2.5], ['cancel', 2.5, 2.5])).toBe('');
});

test('the score is the time to the hundredth, and a link replays to it', () => {
  const play = freshPlay(game, NEAR);
  for (const [move, at] of Object.entries({ LL: 0, L: 170, U: 12_349 })) {
    play.advance(at);
    play.move(move);
  }
  const { mode, sender } = unwrap(
    verified(game, unwrap(parseShare(formatShare(game, payloadOf('fifteen', game, play))))),
  );
  expect([mode, sender.outcome, sender.score]).toEqual(['speed-4x4', 'won', '12340']);
  expect(formatScoreOf(game.scoring.variant(mode), 12_340n)).toBe('0:12.34');
  expect(game.flow.canUndo(play.snapshot.state)).toBe(false);
});

test('tiles that are solved together share a colour', () => {
  const state = unwrap(rules.start(NEAR));
  const colours = new Set(goalOf(state).map((tile) => colourOf(state, tile)));
  const groups = [...colours].map((colour) => goalOf(state).filter((tile) => colourOf(state, tile) === colour));
  expect(groups.join(' ')).toBe('1,2,3,4 5,9,13 6,7,8 10,14 11,12,15');
});

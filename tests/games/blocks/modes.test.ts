import { expect, test } from 'vitest';
import { autoplay } from '../../../src/app/live/autoplay';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/blocks/daily';
import { game } from '../../../src/games/blocks/game';
import { rules } from '../../../src/games/blocks/rules';
import { hinted, newPlay, paced } from './duel';
import { run, scene, start } from './support';

test.each([4, 8, 12])('Dig deals %i rows, and is won when they have gone', (depth) => {
  const { setup } = finish(dealer.deal({ mode: 'dig', depth: String(depth) }, new Random(depth), 'upright'));
  expect(start(setup).stack).toHaveLength(depth);
  const { state } = paced(setup, 100, hinted).snapshot;
  expect([state.outcome, game.scoring.variantOf(state)]).toEqual(['won', `dig-${depth}`]);
  expect(state.stack.join('')).not.toContain('#');
});

test('Two minutes stops on the dot, and is scored in points', () => {
  const { state, time } = paced('timed 3', 1700, hinted).snapshot;
  expect([time, game.display.ending(state).title]).toEqual([120_000, 'Time’s up']);
  expect(rules.status(state)).toEqual({ outcome: 'won', score: BigInt(state.tally.points), moves: 70 });
});

test.each(['timed 3', 'versus 3 3'])('Watch plays "%s" to its end', async (setup) => {
  const play = newPlay(setup);
  const ask = async (state) => ({
    moves: state.tally.pieces < 400 ? hinted(state) : [],
    cells: [],
    reason: '',
    text: '',
  });
  await autoplay(game, play, { ask, wait: async () => undefined, show: () => undefined });
  expect(play.snapshot.state.outcome).toBe('won');
});

test.each([
  ['T', 'X', 0],
  ['T', 'L R X', 2],
  ['T', 'C C C X', 2],
  ['T', 'L L 1000 L X', 0],
  ['O', 'L4 R X', 0],
  ['O', 'C X', 1],
  ['S', 'C C X', 2],
  ['I', 'R3 C X', 0],
  ['T', 'L H X', 1],
  ['T', 'D19 L R X', 0],
])('in Sprint, a %s played by "%s" wastes %i presses', (kind, script, wasted) => {
  expect(run(scene('', kind, 'sprint 1'), script).sprint.wasted).toBe(wasted);
});

test('a split is told against the best, stays a moment, and is kept with the result', () => {
  const state = scene('####...###', 'T', 'sprint 1');
  const ninth = { ...state, stack: ['###...####'], tally: { ...state.tally, lines: 9 } };
  const said = (script, best) => {
    const after = run(ninth, script);
    return game.display.narrate(after.locks.slice(-1), after, best).text;
  };
  expect(said('2500 X', undefined)).toBe('10 lines in 0:02.50, with no wasted press.');
  expect(said('2500 X', { split10: 3750 })).toContain('1.25 s ahead of your best');
  expect(said('2500 X 500 X', { split10: 2000 })).toContain('0.50 s behind your best');
  expect(said('2500 X 5000 X', { split10: 2000 })).toBe('');

  const end = paced('sprint 1', 500, hinted).snapshot;
  const facts = Object.fromEntries(game.scoring.stats.map((stat) => [stat.key, stat.read(end.state, end.time)]));
  expect(facts.pace).toBe(2);
  expect([facts.split10, facts.split20, facts.split30, end.time]).toEqual(end.state.sprint.splits);
  expect(game.display.ending(end.state).text).toContain('2.00 a second');
});

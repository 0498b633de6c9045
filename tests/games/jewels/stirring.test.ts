// Ivy and conveyors.
import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { hintOf } from '../../../src/games/jewels/coach/benefit';
import { reasonFor } from '../../../src/games/jewels/coach/reasons';
import { stopValue } from '../../../src/games/jewels/coach/stop-value';
import { coachText } from '../../../src/games/jewels/coach/text';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { dealer } from '../../../src/games/jewels/daily';
import { describeCell } from '../../../src/games/jewels/display';
import { game } from '../../../src/games/jewels/game';
import { IDEAS } from '../../../src/games/jewels/ideas';
import { rules } from '../../../src/games/jewels/rules';
import { CELLS, IVY, LUGGAGE } from '../../../src/games/jewels/rules/board';
import { findMatches } from '../../../src/games/jewels/rules/matches';
import { parseSwap } from '../../../src/games/jewels/rules/notation';
import { isFalling } from '../../../src/games/jewels/rules/state';
import { names } from './boards';

const start = (goals, rows, swaps = 5) => unwrap(rules.start(`stop,${swaps},7,${goals} 1 ${rows}`));
const ivyOn = ({ board }) => CELLS.filter((cell) => board[cell] === IVY);
const surprise = (idea, seed) => finish(dealer.deal({ mode: 'surprise', idea }, new Random(seed), 'upright')).setup;

/** Each step from a swap until the board is still. */
function stepsOf(state, move) {
  const steps = [rules.play(state, move, 0)];
  while (isFalling(steps.at(-1).state)) steps.push(rules.wake(steps.at(-1).state));
  return steps;
}

const kindsIn = (steps) => steps.flatMap(({ events }) => events.map(({ kind }) => kind)).join(' ');

describe('ivy', () => {
  const ROWS = '001023/234562/456345/5636Y3/1211YY';

  test('grows over one jewel beside it after a swap that cuts none, and the goal grows with it', () => {
    const steps = stepsOf(start('ivy3', ROWS), 'd1-c1');
    const { state, events } = steps.at(-1);
    expect([ivyOn(state).length, state.goals[0].count]).toEqual([4, 4]);
    expect(['e3', 'd4', 'f4', 'd5']).toContain(names([events[0].cell]));
    expect(game.display.narrate(events, state).text).toContain('ivy spreads');
    expect(describeCell(state, events[0].cell)).toBe('ivy');
  });

  test('is cut by a match beside it, and then stays as it is', () => {
    const steps = stepsOf(start('ivy3', ROWS), 'a5-b5');
    expect([names(ivyOn(steps.at(-1).state)), steps.at(-1).state.goals[0].count]).toEqual(['e4 f5', 2]);
    expect(kindsIn(steps)).not.toContain('spread');
  });

  test('spares specials and luggage, and does not grow after the last swap', () => {
    const walled = start('ivy1', '001023/234562/45634L/56369Y');
    expect(ivyOn(stepsOf(walled, 'd1-c1').at(-1).state)).toHaveLength(1);
    expect(kindsIn(stepsOf(start('ivy3', ROWS, 1), 'd1-c1'))).not.toContain('spread');
  });

  test('the coach would rather cut it, and says so', () => {
    const state = start('ivy3', ROWS);
    const [idle, cutting] = ['d1-c1', 'a5-b5'].map(parseSwap);
    expect(stopValue(state, cutting)).toBeGreaterThan(stopValue(state, idle));
    expect(coachText.hint(hintOf(state, cutting).reason)).toBe('This swap cuts ivy, so none spreads.');
    expect(coachText.review.mistake(reasonFor(state, idle, cutting)[0])).toContain('cut this ivy back');
  });
});

describe('a conveyor', () => {
  const LINED_UP = '001023/564562/>234014/656561/343431';
  const rowOn = ({ board }, row) => board.slice(8 * row, 8 * row + 6);

  test.each([
    ['>', [LUGGAGE, 1, 2, 3, 4, 5]],
    ['<', [2, 3, 4, 5, LUGGAGE, 1]],
  ])('%s carries its row one step, once, and the last piece comes round', (way, row) => {
    const steps = stepsOf(start('ruby9', `001023/564562/${way}12345L/606060/343434/434343`), 'd1-c1');
    expect([kindsIn(steps), rowOn(steps.at(-1).state, 2)]).toEqual(['swap wave carry settle', row]);
    expect(describeCell(steps[0].state, 16)).toBe(`topaz, on a conveyor going ${way === '>' ? 'right' : 'left'}`);
  });

  test('what it lines up goes on with the cascade, even after the last swap, and the coach sees it coming', () => {
    const state = start('topaz3', LINED_UP, 1);
    const steps = stepsOf(state, 'd1-c1');
    expect(steps[2].events[0]).toMatchObject({ kind: 'wave', multiplier: 2 });
    expect(rules.status(steps.at(-1).state).outcome).toBe('won');
    const { reason, annotations } = hintOf(start('topaz9', LINED_UP), parseSwap('d1-c1'));
    expect(coachText.hint(reason)).toContain('conveyor lines these up');
    expect(annotations[0].cells).toContainEqual({ x: 4, y: 2 });
  });

  test('a hint credits it with a special that only it lines up', () => {
    const state = start('ruby9', '001023/564561/>234014/656561/343431');
    expect(stepsOf(state, 'd1-c1')[2].events[0].specials).toHaveLength(1);
    expect(hintOf(state, parseSwap('d1-c1')).reason).toEqual({ why: 'carried' });
  });

  test.each(['0010/>>2345', '0010/23>45', '>'])('%s is refused', (rows) => {
    expect(rules.start(`stop,5,7,ruby3 1 ${rows}`).ok).toBe(false);
  });
});

test('random play among ivy and conveyors always leaves a still board, and a true count of the ivy', () => {
  const random = new Random(1);
  let grown = 0;
  for (let seed = 0; seed < 16; seed++) {
    let state = unwrap(rules.start(surprise(seed % 2 ? 'ivy' : 'conveyor', seed)));
    while (state.phase === 'open') {
      const before = ivyOn(state).length;
      expect([findMatches(state.board), before]).toEqual([
        [],
        state.goals.find(({ target }) => target === 'ivy')?.count ?? 0,
      ]);
      state = afterSwap(state, random.pick(state.possible));
      grown += Number(ivyOn(state).length > before);
    }
  }
  expect(grown).toBeGreaterThan(20);
});

test('Surprise deals a stop of the kind asked for, or of any, and ranks with no stop', () => {
  const marks = { ice: /\*/, crates: /x/i, luggage: /L/, ivy: /Y/, conveyor: /[<>]/, specials: /specials/ };
  for (const idea of IDEAS) expect(surprise(idea, 1)).toMatch(marks[idea] ?? /^surprise/);
  const goals = [1, 2, 3, 4, 5, 6].map((seed) => unwrap(rules.start(surprise('any', seed))));
  expect(new Set(goals.map((state) => state.goals[0].target)).size).toBeGreaterThan(2);
  expect(game.scoring.variantOf(goals[0])).toBe('surprise');
});

import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { STRENGTHS } from '../../../src/core/contract/duo';
import { startPlay } from '../../../src/core/engine/play';
import { Random } from '../../../src/core/random';
import { roundRules } from '../../../src/core/two/rules';
import { duo } from '../../../src/games/pegs/duo';
import { holesOf } from '../../../src/games/pegs/rules/board';
import { choreography } from '../../../src/games/pegs/view/choreography';
import { countingContext } from '../../support/solver-context';
import { after, followHints, movesOf, stateOf } from './support';

const turns = duo.turns!;
const { race } = duo;
const { rules, controls, display } = turns.board;

const dealt = (way, seed) => stateOf(finish(way.deal(new Random(seed))));

function roundAfter(setup, entries) {
  const play = startPlay(roundRules(duo), setup);
  for (const entry of entries) play.move(entry);
  return play.snapshot.state;
}

test('the last to jump wins, however many pegs are left', () => {
  expect(roundAfter('turns 0 xxoooox', ['0:a1-c1']).winner).toBe(0);
  expect(roundAfter('turns 0 xxoxooox', ['0:a1-c1']).winner).toBeUndefined();
  expect(roundAfter('turns 0 xxoxooox', ['0:a1-c1', '1:c1-e1']).winner).toBe(1);
});

test('the ending is no loss', () => {
  const { state } = rules.play(stateOf('xxoooox'), 'a1-c1', 0)!;
  expect([rules.status(state).outcome, display.ending(state).title]).toEqual(['won', 'The last jump']);
});

test('a second jump by the same peg is no chain', () => {
  const first = rules.play(stateOf('xxoxoxo'), 'a1-c1', 0)!;
  const { state, events } = rules.play(first.state, 'c1-e1', 0)!;
  expect([state.longestChain, choreography.answer(events, state).size]).toEqual([1, 'plain']);
});

test('a peg that could jump again is put down', () => {
  const context = { state: stateOf('xxoxo'), prefs: {}, now: 0 };
  const tap = (gesture, x) => controls.read(gesture, { kind: 'activate', cell: { x, y: 0 } }, context);
  expect(tap(tap(controls.idle, 0).gesture, 2)).toEqual({ gesture: {}, moves: ['a1-c1'] });
});

test('a jump is pointed at from its peg to its hole', () => {
  expect(turns.cellsOf(stateOf('triangle:o/xx/xxx'), 'c3-a1')).toEqual([
    { x: 2, y: 2 },
    { x: 0, y: 0 },
  ]);
});

test('deals by turns are small, varied and nearly full, with no goal hole', () => {
  const starts = Array.from({ length: 24 }, (_, seed) => dealt(turns, seed));
  expect(new Set(starts.map((start) => holesOf(start).length))).toEqual(new Set([21, 24, 25, 26]));
  expect(new Set(starts.map(({ cells }) => cells)).size).toBeGreaterThan(20);
  for (const start of starts) {
    expect(start).toMatchObject({ outcome: 'playing', finish: undefined });
    expect(start.width).toBeLessThanOrEqual(6);
    expect(holesOf(start).length - start.pegs).toBeLessThanOrEqual(4);
  }
});

test.each(STRENGTHS)('the coach at strength %i takes a jump that wins at once', (strength) => {
  const state = stateOf('oxxox');
  expect(movesOf(state)).toHaveLength(2);
  for (const seed of [1, 2, 3, 4]) {
    const move = finish(turns.coach.choose(state, strength, new Random(seed)));
    expect(after(state, [move]).outcome).toBe('over');
  }
});

test('a race is a puzzle that can be won, and fewer pegs are better', () => {
  for (const seed of [1, 2, 3]) {
    const start = dealt(race, seed);
    const { end } = followHints(start, 600, countingContext());
    expect([race.figure(start), race.figure(end), start.finish]).toEqual(['12', '1', undefined]);
    expect(race.merit!(end)).toBeGreaterThan(race.merit!(start));
  }
});

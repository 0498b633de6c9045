import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { STRENGTHS } from '../../../src/core/contract/duo';
import { startPlay } from '../../../src/core/engine/play';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { formatDeal, formatEntry } from '../../../src/core/two/round';
import { roundRules } from '../../../src/core/two/rules';
import { foresee } from '../../../src/games/jewels/coach/sight';
import { duo } from '../../../src/games/jewels/duo';
import { formatSetup, formatSwap } from '../../../src/games/jewels/rules/notation';
import type { State } from '../../../src/games/jewels/rules/state';
import { choreography } from '../../../src/games/jewels/view/choreography';
import { draw, settled } from './boards';
import { setupOf } from './played';

const turns = duo.turns!;
const { race } = duo;

const startOf = (way, seed: number): State => unwrap(way.board.rules.start(finish(way.deal(new Random(seed)))));

const firstSwap = (way, state: State) => settled(way.board.rules.play(state, formatSwap(state.possible[0]), 0));

function roundAfter(board, move: string) {
  const setup = formatSetup({ config: { mode: 'thirty' }, seed: 1, board });
  const play = startPlay(roundRules(duo), formatDeal({ format: 'turns', first: 0, setup }));
  play.move(formatEntry(0, move));
  return play.snapshot.state;
}

const swapOf = (from: number, to: number): string => formatSwap({ from, to });

describe('by turns', () => {
  test('a plain match scores for its player, and passes the turn', () => {
    expect(roundAfter(draw('rr', '..r'), swapOf(2, 10))).toMatchObject({
      points: [60, 0],
      toMove: 1,
      turnsTaken: [1, 0],
    });
  });

  test('making a special earns another turn', () => {
    expect(roundAfter(draw('rr.r', '..r'), swapOf(2, 10))).toMatchObject({ toMove: 0, turnsTaken: [0, 0], moves: 1 });
  });

  test('no deal opens with a special in sight', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const state = startOf(turns, seed);
      expect(state.possible.flatMap((swap) => foresee(state, swap).made)).toEqual([]);
    }
  });

  test('the board outlasts thirty swaps, and never speaks or warns of them', () => {
    const { rules, display } = turns.board;
    let state = startOf(turns, 1);
    for (let made = 0; made < 35; made++) {
      const step = firstSwap(turns, state);
      state = step.state;
      expect(JSON.stringify([display.narrate(step.events, state), display.progress(state)])).not.toMatch(/swaps? left/);
      expect(choreography.danger?.(state, 0)).toBeUndefined();
    }
    expect(rules.status(state).outcome).toBe('playing');
  });

  test.each(STRENGTHS)('at strength %i, the coach cannot see the jewels to come', (strength) => {
    const choose = (state: State): string => finish(turns.coach.choose(state, strength, new Random(7)));
    for (let seed = 1; seed <= 15; seed++) {
      const state = startOf(turns, seed);
      const { refills, shuffleSeed } = startOf(turns, seed + 100);
      expect(choose({ ...state, refills, shuffleSeed })).toBe(choose(state));
    }
  });

  test('a rival’s swap is pointed at by its two cells', () => {
    expect(turns.cellsOf(startOf(turns, 1), swapOf(2, 10))).toEqual([
      { x: 2, y: 0 },
      { x: 2, y: 1 },
    ]);
  });
});

test('a race is twelve swaps, with no target', () => {
  const { rules, display } = race.board;
  let state = startOf(race, 1);
  expect(display.progress(state)).toBe('12 swaps left');
  while (rules.status(state).outcome === 'playing') state = firstSwap(race, state).state;
  expect(rules.status(state)).toEqual({ outcome: 'over', moves: 12, score: BigInt(race.merit!(state)) });
  const words = [display.goal(state), display.readouts(state, 0), display.ending(state)];
  expect(JSON.stringify(words)).not.toMatch(/target|∞/i);
});

test('neither board starts from a timed setup', () => {
  for (const { board } of [turns, race]) expect(board.rules.start(setupOf('levels', 1)).ok).toBe(false);
});

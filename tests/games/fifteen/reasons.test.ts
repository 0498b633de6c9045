import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { coach } from '../../../src/games/fifteen/coach';
import { coachText } from '../../../src/games/fifteen/coach/text';
import { countingContext } from '../../support/solver-context';
import {
  after,
  distancesOn,
  fewestMovesTo,
  legalMoves,
  mixed,
  playedLikeAPerson,
  stateOf,
  statesAlong,
} from './support';

const context = countingContext();
const moments = Array.from({ length: 30 }, (_, seed) => playedLikeAPerson(mixed(3, 3, seed), seed, 8)).flatMap((game) =>
  finish(coach.review(game.states, game.moves, context)).mistakes.map((mistake) => ({ ...game, ...mistake, mistake })),
);

function momentsOf(...kinds) {
  const found = moments.filter(({ reason }) => kinds.includes(reason.kind));
  expect(new Set(found.map(({ reason }) => reason.kind)).size).toBe(kinds.length);
  return found;
}

const areHome = (state, tiles) => tiles.every((tile) => state.tiles[tile - 1] === tile);
const outlinedIn = (annotations) =>
  annotations.find(({ shape }) => shape === 'outline').cells.map(({ x, y }) => 3 * y + x + 1);
const distance = (state, aim) => (aim ? fewestMovesTo(state, aim.goal) : distancesOn(3, 3).get(state.tiles.join('')));
const lossOf = (state, move, aim) => move.length + distance(after(state, [move]), aim) - distance(state, aim);

test('a slow top row gives the moves made and the true shortest', () => {
  const rows = momentsOf('slow').filter(({ reason }) => reason.part === 'topRow');
  expect(rows.length).toBeGreaterThan(3);
  for (const { states, reason } of rows) {
    const made = states.find((state) => areHome(state, [1, 2, 3])).moves;
    expect(coachText.review.mistake(reason)).toBe(
      `Your top row took ${made} moves; ${fewestMovesTo(states[0], [1, 2, 3])} would do.`,
    );
  }
});

test('a broken edge was finished, took that long to mend, and is spared by the better move', () => {
  for (const { states, turn, reason, annotations, better } of momentsOf('broke')) {
    const isWhole = (state) => areHome(state, outlinedIn(annotations));
    expect([states[turn], states[turn + 1], after(states[turn], better.moves)].map(isWhole)).toEqual([
      true,
      false,
      true,
    ]);
    expect(states.slice(turn + 1).find(isWhole).moves - states[turn + 1].moves).toBe(reason.made);
  }
});

test('a locked out tile cannot get home while the rest of its edge stays', () => {
  for (const { states, turn, reason } of momentsOf('lastTwo')) {
    const others = [1, reason.first];
    expect(areHome(states[turn + 1], others)).toBe(true);
    expect(fewestMovesTo(states[turn + 1], [...others, reason.last], others)).toBe(Infinity);
  }
});

test('undone moves could have been left out', () => {
  for (const { states, turn, reason } of momentsOf('undone')) {
    const spans = states.slice(0, turn + 1).flatMap((from) => states.slice(turn + 1).map((to) => [from, to]));
    const isShortCut = ([from, to]) => {
      const left = to.moves - from.moves - reason.made;
      const ways = [[], ...legalMoves(from).map((move) => [move])].filter((way) => way.join('').length === left);
      return ways.some((way) => after(from, way).tiles.join() === to.tiles.join());
    };
    expect(spans.some(isShortCut)).toBe(true);
  }
});

test('three laps of a square are a circle', () => {
  const moves = `${'LURD'.repeat(3)}ULDLU`.split('');
  const { mistakes } = finish(coach.review(statesAlong(stateOf('1 2 3/0 8 5/4 7 6'), moves), moves, context));
  expect(mistakes[0]).toMatchObject({ turn: 0, reason: { kind: 'circle', made: 12 }, better: { moves: ['U'] } });
});

test('every moment draws a wasteful move and a best one, and blames a single slip only near the end', () => {
  for (const { states, moves, turn, reason, annotations, better, lesson } of moments) {
    const state = states[turn];
    const { aim } = better.reason;
    expect(lossOf(state, moves[turn])).toBeGreaterThan(0);
    expect(lossOf(state, better.moves[0], aim)).toBe(0);
    expect(annotations.map(({ role }) => role).slice(-2)).toEqual(['yours', 'better']);
    expect(lesson).toBeGreaterThan(0);
    if ('loss' in reason) expect(distance(state)).toBeLessThanOrEqual(12);
  }
});

test('a second try is good exactly if it wastes nothing for the aim, or nothing at all', () => {
  for (const { states, turn, mistake, better } of moments.slice(0, 20)) {
    const state = states[turn];
    for (const move of legalMoves(state)) {
      const isGood = lossOf(state, move, better.reason.aim) === 0 || lossOf(state, move) === 0;
      expect(finish(coach.judge(state, move, mistake, context)).good).toBe(isGood);
    }
  }
});

test('the turns after the better move finish its aim in the moves promised', () => {
  const aimed = moments.filter(({ better }) => better.reason.aim);
  expect(aimed.length).toBeGreaterThan(5);
  for (const { states, turn, better, later } of aimed) {
    const state = after(
      states[turn],
      [better, ...later].flatMap(({ moves }) => moves),
    );
    expect(areHome(state, better.reason.aim.goal)).toBe(true);
    expect(state.moves - states[turn].moves).toBe(better.reason.length);
  }
});

import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { trainer } from '../../../src/games/fifteen/coach/training';
import { rules } from '../../../src/games/fifteen/rules';
import { cellOf, goalOf, isSolved, manhattan } from '../../../src/games/fifteen/rules/board';
import { countingContext } from '../../support/solver-context';
import { after, boardOfKey, distancesOn, fewestMovesTo, legalMoves, stateOf, statesAlong } from './support';

const context = countingContext();
const ASKED = [400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];
const puzzles = ASKED.map((rating) => finish(trainer.puzzle(rating, new Random(rating + 1))));
const startOf = ({ setup }) => unwrap(rules.start(setup));
const check = (state, move) => finish(trainer.check(state, move, context));

test('puzzles land near the rating asked', () => {
  expect(puzzles.filter(({ rating }, n) => Math.abs(rating - ASKED[n]) > 150)).toEqual([]);
});

test('a puzzle asks for the true shortest, has a wrong answer, and accepts exactly the turns that keep to it', () => {
  for (const puzzle of puzzles.slice(0, 7)) {
    let state = startOf(puzzle);
    let left = puzzle.turns;
    let wrong = 0;
    expect(fewestMovesTo(state)).toBe(left);
    while (!isSolved(state)) {
      const moves = legalMoves(state);
      const good = moves.filter((move) => move.length + fewestMovesTo(after(state, [move])) === left);
      expect(moves.filter((move) => !check(state, move))).toEqual(good);
      state = after(state, [good[0]]);
      left = left - good[0].length;
      wrong = wrong + moves.length - good.length;
    }
    expect(wrong).toBeGreaterThan(0);
  }
}, 30_000);

test('each reason for a miss is true', () => {
  const distance = ({ tiles }) => distancesOn(3, 2).get(tiles.join(''));
  const kinds = new Set();
  for (const [key, length] of [...distancesOn(3, 2)].filter(([, moves]) => moves > 0 && moves <= 10)) {
    const board = boardOfKey(3, key);
    const state = stateOf(`${board.tiles.slice(0, 3).join(' ')}/${board.tiles.slice(3).join(' ')}`);
    for (const move of legalMoves(state)) {
      const { reason, annotations, better } = check(state, move) ?? {};
      if (!reason) continue;
      const mine = after(state, [move]);
      const best = after(state, better.moves);
      const boxed =
        annotations[0].role === 'concerned' ? annotations[0].cells.map(({ x, y }) => state.tiles[3 * y + x]) : [];
      const steps = (on, tile) => {
        const { x, y } = cellOf(on, tile);
        return Math.abs(x - ((tile - 1) % 3)) + Math.abs(y - Math.floor((tile - 1) / 3));
      };
      const goAway = (to) => boxed.every((tile) => steps(to, tile) > steps(state, tile));
      const moved = (to) => boxed.filter((tile) => to.tiles.indexOf(tile) !== state.tiles.indexOf(tile)).length;
      const soon = (from, moves) =>
        steps(from, boxed[0]) === 0 ||
        (moves > 0 &&
          legalMoves(from).some((next) => {
            const to = after(from, [next[0]]);
            return distance(to) < distance(from) && soon(to, moves - 1);
          }));
      const facts = {
        tooFar: () => move.startsWith(better.moves[0]) && moved(mine) === boxed.length && moved(best) === 0,
        wasHome: () => goAway(mine) && fewestMovesTo(state, goalOf(state), boxed) === length,
        wrongWay: () => boxed.length === 3 && moved(mine) === 1 && moved(best) === 1,
        homeward: () => goAway(mine) && manhattan(state) === length,
        awayFirst: () => goAway(best),
        nextHome: () => steps(state, boxed[0]) > 0 && soon(state, 4),
        slip: () => boxed.length === 0,
      };
      kinds.add(reason.kind);
      expect([key, move, reason.kind, facts[reason.kind]()]).toEqual([key, move, reason.kind, true]);
      expect(reason).toMatchObject({ length, loss: move.length + distance(mine) - length });
      expect(distance(best)).toBe(length - better.moves[0].length);
    }
  }
  expect(kinds.size).toBe(7);
});

test('a game gives the last short finish that it left, and a perfect game gives none', () => {
  const start = stateOf('1 2 3/0 8 5/4 7 6');
  const from = (moves) => finish(trainer.puzzleFrom(statesAlong(start, [...moves]), [...moves], context));
  expect(from('ULDLU')).toBeUndefined();
  expect(from('DUUDULDLU')).toMatchObject({ setup: 'stop 1 2 3/4 8 5/0 7 6', turns: 4 });
});

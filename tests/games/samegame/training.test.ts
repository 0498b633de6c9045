import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { positionOf, Prover } from '../../../src/games/samegame/coach/prover';
import { trainer } from '../../../src/games/samegame/coach/training';
import { randomBoard } from '../../../src/games/samegame/deal';
import { outcomeOf, rules } from '../../../src/games/samegame/rules';
import { formatPosition } from '../../../src/games/samegame/rules/setup';
import { players } from '../../../src/games/samegame/stops/players';
import { countingContext } from '../../support/solver-context';
import { columnsOf, groupsIn, isClearable } from './brute-force';
import { after, at, playedBy } from './support';

const startOf = ({ setup }) => unwrap(rules.start(setup));
const canClear = ({ board }) => isClearable(columnsOf(board));
const made = (rating, seed) => finish(trainer.puzzle(rating, new Random(seed)));

/** Checks every move on every right line, and returns how many first moves are wrong. */
function checkAll(state, turns) {
  const wrong = groupsIn(columnsOf(state.board)).filter(([move]) => {
    const next = after(state, move);
    const mistake = finish(trainer.check(state, move, countingContext()));
    expect(mistake === undefined).toBe(canClear(next));
    // Every miss has tiles to point at.
    expect(mistake?.reason.size).not.toBe(0);
    if (mistake)
      expect([mistake.better.reason.clears, canClear(after(state, ...mistake.better.moves))]).toEqual([true, true]);
    else if (turns > 1) checkAll(next, turns - 1);
    return mistake;
  });
  return wrong.length;
}

test.each([400, 800, 1200, 1600, 2200])(
  'puzzles asked at %i are near it, and are checked exactly',
  (rating) => {
    for (const puzzle of [made(rating, 1), made(rating, 2)]) {
      expect(Math.abs(puzzle.rating - rating)).toBeLessThanOrEqual(150);
      expect(canClear(startOf(puzzle))).toBe(true);
      expect(checkAll(startOf(puzzle), puzzle.turns)).toBeGreaterThan(0);
    }
  },
  30_000,
);

test('a player that the ratings do not model solves fewer as they rise', () => {
  const random = new Random(1);
  const solved = (rating) =>
    Array.from({ length: 8 }, (_, seed) => made(rating, seed)).flatMap((puzzle) =>
      Array.from({ length: 15 }, () => playedBy(players.lookahead, startOf(puzzle), random)[0]).filter((states) =>
        canClear(states[puzzle.turns] ?? states.at(-1)),
      ),
    ).length;
  const [easy, middling, hard] = [500, 1100, 1600].map(solved);
  expect(easy).toBeGreaterThan(middling);
  expect(middling).toBeGreaterThan(hard);
}, 30_000);

test('a lost game gives its last clearable position, and no other game gives any', () => {
  const met = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const random = new Random(seed);
    const start = at(formatPosition(randomBoard({ width: 5, height: 4, shapes: 3 }, random)), 'classic');
    const [states, moves] = playedBy(players.random, start, random);
    const puzzle = finish(trainer.puzzleFrom(states, moves));
    const last = states.findLast(canClear);
    let kind = 'hopeless';
    if (last) kind = outcomeOf(last) === 'won' ? 'won' : 'thrown';
    expect(puzzle && positionOf(startOf(puzzle).board)).toBe(kind === 'thrown' ? positionOf(last.board) : undefined);
    if (puzzle) expect(checkAll(startOf(puzzle), puzzle.turns)).toBeGreaterThan(0);
    met.add(kind);
  }
  expect(met.size).toBe(3);
});

test('the prover claims nothing once its work is spent', () => {
  const board = randomBoard({ width: 26, height: 26, shapes: 10 }, new Random(1));
  expect(finish(new Prover(200).canClear(board))).toBeUndefined();
});

import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { REGIONS } from '../../../src/core/contract/journey';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { controls } from '../../../src/games/fifteen/controls';
import { game } from '../../../src/games/fifteen/game';
import { guide } from '../../../src/games/fifteen/guide';
import { journey } from '../../../src/games/fifteen/journey';
import { PICTURE_OPTION } from '../../../src/games/fifteen/pictures';
import { formatSetup, rules } from '../../../src/games/fifteen/rules';
import { isSolved, legalDirections, slide } from '../../../src/games/fifteen/rules/board';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { after, mixed, stateOf, statesAlong, wins } from './support';
import { casesFrom } from '../../support/sweep';

const coach = wordedCoach('fifteen');
const { display } = game;
const start = (setup) => unwrap(rules.start(setup));
const ONE_TILE = start('stop 6 5 4/0 1 3/2 8 7 goal=1');

/** By breadth-first search over whole boards, which shares nothing with the coach. */
function fewestMoves(board) {
  const seen = new Set();
  for (let level = [board], depth = 0; ; depth++) {
    if (level.some(isSolved)) return depth;
    const next = level.flatMap((each) => legalDirections(each).map((direction) => slide(each, [direction])));
    level = next.filter(({ tiles }) => !seen.has(tiles.join()) && seen.add(tiles.join()));
  }
}

describe('a partial goal', () => {
  test('is won when its tiles are home, wherever the others are', () => {
    expect(wins(ONE_TILE, ['L', 'D', 'R'])).toBe(false);
    expect(rules.status(after(ONE_TILE, ['L', 'D', 'R', 'U']))).toEqual({ outcome: 'won', score: 4n, moves: 4 });
  });

  test('counts only its own tiles, and shows no clock', () => {
    expect(display.readouts(start('stop 1 3 2/4 5 6/8 7 0 goal=1,2,3'), 5000)).toEqual([
      { label: 'Moves', text: '0' },
      { counter: 'home', label: 'In place', text: '1 of 3' },
    ]);
  });

  test.each([
    ['', 'Put the tiles in order'],
    [' goal=5', 'Bring tile 5 home'],
    [' goal=1,2', 'Bring 2 tiles home'],
    [' goal=1,2,3', 'Finish the top row'],
    [' goal=1,4,7', 'Finish the left column'],
    [' goal=1,2,3,4', 'Bring 4 tiles home'],
    [' goal=1,2,3,4,7', 'Finish the top and left edges'],
  ])('“%s” reads “%s”', (goal, text) => {
    expect(display.goal(start(`stop 6 5 4/0 1 3/2 8 7${goal}`))).toBe(text);
  });

  test.each(['', '0', '6', '2,1', '1,1', '01', '1,', 'x', '1 goal=2', '4'])('goal=%s is refused', (goal) => {
    expect(rules.start(`stop 0 1 2/4 5 3 goal=${goal}`).ok).toBe(false);
  });

  test('belongs only to a stop, which ranks apart and cannot be shuffled', () => {
    expect(['stop', 'own', 'dealt'].map((name) => rules.start(`${name} 0 1 2/4 5 3 goal=1`).ok)).toEqual([
      true,
      false,
      false,
    ]);
    expect(game.scoring.variantOf(ONE_TILE)).toBe('stop');
    expect(rules.play(ONE_TILE, 'S1', 0)).toBeUndefined();
  });
});

describe('the coach in a stop', () => {
  test('proves the same lengths as a search of whole boards', () => {
    const random = new Random(3);
    for (let seed = 0; seed < 40; seed++) {
      const board = mixed(
        ...random.pick([
          [3, 2],
          [2, 3],
          [4, 2],
        ]),
        seed,
        101,
      );
      const away = board.tiles.filter((tile, cell) => tile > 0 && tile !== cell + 1);
      const goal = random
        .shuffled(away)
        .slice(0, 1 + (seed % 4))
        .toSorted((a, b) => a - b);
      const state = start(formatSetup('stop', { ...board, goal }));
      expect(finish(coach.par(state, countingContext())).text).toBe(String(fewestMoves(state)));
    }
  });

  test('keeps the plans for different goals apart, and names no plain tile', () => {
    const context = countingContext();
    finish(coach.hint(stateOf('6 5 4/0 1 3/2 8 7'), 100, context));
    expect(finish(coach.hint(ONE_TILE, 100, context)).text).toBe('Slide 1 left to turn these tiles. 4 moves to go.');
    expect(finish(coach.hint(after(ONE_TILE, ['L']), 100, context)).text).toMatch(
      /^Slide a tile down to turn .* 3 moves/,
    );
  });

  test('hurried hints win every stop', () => {
    const context = countingContext();
    for (const { setup, marks } of casesFrom(journey.stops)) {
      let state = start(setup);
      while (!isSolved(state) && state.moves < 2 * marks[0])
        state = after(state, finish(coach.hint(state, 1, context)).moves);
      expect([setup, isSolved(state)]).toEqual([setup, true]);
    }
  });

  test('a review measures against the goal', () => {
    const moves = ['U', 'D', 'L', 'D', 'R', 'U'];
    expect(finish(coach.review(statesAlong(ONE_TILE, moves), moves, countingContext()))).toMatchObject({
      exact: true,
      values: [4, 5, 4, 3, 2, 1, 0],
      mistakes: [{ turn: 0, text: 'You slid there and back, wasting 2 moves.' }],
    });
  });
});

test('the ghost finger’s drags make the moves of the line', () => {
  for (const { setup, line } of journey.stops.filter(({ id }) => journey.lessons[id])) {
    const states = statesAlong(start(setup), line);
    const made = line.flatMap((move, turn) => {
      const [{ cell, to }] = journey.demonstrate(states[turn], [move]).touches;
      const [from, at] = [cell, to].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
      const travel = { x: 80 * (to.x - cell.x), y: 80 * (to.y - cell.y) };
      return controls.read({}, { kind: 'lift', finger: 0, from, at, travel }, { state: states[turn] }).moves;
    });
    expect(made).toEqual(line);
  }
});

test('each sequence in the guide ends at its goal', () => {
  const ends = guide.help.flatMap(({ pictures }) => pictures?.slice(-1) ?? []);
  const drawn = ends.map(({ cells }) => cells.map((cell) => (cell ? (cell.glyph ?? '.') : '_')).join(''));
  expect(drawn).toEqual(['12345678_', '123.._...', '1_.4..']);
});

test('the choices that players have stored for a region’s print still name it', () => {
  const sceneryOf = (stored) => PICTURE_OPTION.choices.find(({ value }) => value === stored)?.scenery;
  expect(REGIONS.map((region) => sceneryOf(`poster-${region}`))).toEqual(REGIONS);
});

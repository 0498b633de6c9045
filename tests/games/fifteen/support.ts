import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { legalDirections, slide, solvedBoard, randomWalk } from '../../../src/games/fifteen/rules/board';
import { formatSetup, rules } from '../../../src/games/fifteen/rules';

export const stateOf = (position) => unwrap(rules.start(`own ${position}`));

/** The state before each move, and the one after the last. */
export function statesAlong(start, moves) {
  const states = [start];
  for (const move of moves) states.push(rules.play(states.at(-1), move, 0).state);
  return states;
}

export const after = (start, moves) => statesAlong(start, moves).at(-1);

export const wins = (start, moves) => rules.status(after(start, moves)).outcome === 'won';

/** An odd number of moves never leads back home. */
export function mixed(width, height, seed, length = 1001) {
  const solved = solvedBoard({ width, height });
  return unwrap(rules.start(formatSetup('own', slide(solved, randomWalk(solved, length, new Random(seed))))));
}

const known = new Map();

/** Every reachable position of a small board, with its true distance, by breadth-first search. */
export function distancesOn(width, height) {
  const name = `${width}x${height}`;
  if (known.has(name)) return known.get(name);
  const queue = [solvedBoard({ width, height })];
  const distances = new Map([[queue[0].tiles.join(''), 0]]);
  for (const board of queue) {
    const distance = distances.get(board.tiles.join(''));
    for (const next of legalDirections(board).map((direction) => slide(board, [direction]))) {
      const key = next.tiles.join('');
      if (distances.has(key)) continue;
      distances.set(key, distance + 1);
      queue.push(next);
    }
  }
  known.set(name, distances);
  return distances;
}

export const boardOfKey = (width, key) => ({ width, height: key.length / width, tiles: Array.from(key, Number) });

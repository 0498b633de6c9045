import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import {
  goalOf,
  isSolved,
  legalDirections,
  slide,
  solvedBoard,
  randomWalk,
} from '../../../src/games/fifteen/rules/board';
import { formatSetup, rules } from '../../../src/games/fifteen/rules';
import { distanceBound } from '../../../src/games/fifteen/coach/solver/bound';
import { findPlan, solveByMethod } from '../../../src/games/fifteen/coach/solver/search';
import { countingContext } from '../../support/solver-context';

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

/** Works edge by edge, often puts a tile home before the last is ready, and slides at random one turn in `slipOdds`. */
export function playedLikeAPerson(start, seed, slipOdds = 12) {
  const random = new Random(seed);
  const moves = [];
  let state = start;
  let path = [];
  while (!isSolved(state)) {
    if (random.below(slipOdds) === 0) path = randomWalk(state, 1 + random.below(3), random);
    else if (path.length === 0) path = tileByTile(state, random);
    const [move] = /^(.)\1*/.exec(path.join(''));
    const isLast = isSolved(slide(state, [path[0]]));
    moves.push(isLast ? path[0] : move);
    state = after(state, moves.slice(-1));
    path = path.slice(move.length);
  }
  return { states: statesAlong(start, moves), moves };
}

function tileByTile(state, random) {
  const next = goalOf(state).find((tile) => state.tiles[tile - 1] !== tile);
  const isHasty = next % state.width === state.width - 1 && next < state.width * (state.height - 2) && random.below(2);
  if (!isHasty) return [...finish(solveByMethod(state))];
  const goal = goalOf(state).filter((tile) => tile <= next);
  const options = { bound: distanceBound(state), ms: 3, context: countingContext() };
  return [...finish(findPlan({ ...state, goal }, options)).path];
}

/** By breadth-first search over whole boards, which shares nothing with the coach. `fixed` tiles may not move. */
export function fewestMovesTo(start, goal = goalOf(start), fixed = []) {
  const keyOf = ({ tiles }) => tiles.map((tile) => (tile === 0 || goal.includes(tile) ? tile : '')).join();
  const areHome = (board, tiles) => tiles.every((tile) => board.tiles[tile - 1] === tile);
  const queue = [[start, 0]];
  const seen = new Set([keyOf(start)]);
  for (const [board, moves] of queue) {
    if (areHome(board, goal)) return moves;
    for (const next of legalDirections(board).map((direction) => slide(board, [direction]))) {
      if (!seen.has(keyOf(next)) && areHome(next, fixed)) queue.push([next, moves + 1]);
      seen.add(keyOf(next));
    }
  }
  return Infinity;
}

export const legalMoves = (state) =>
  ['U', 'D', 'L', 'R']
    .flatMap((way) => [1, 2, 3].map((n) => way.repeat(n)))
    .filter((move) => rules.play(state, move, 0));

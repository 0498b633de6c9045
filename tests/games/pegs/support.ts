import { finish } from '../../../src/core/contract/coach';
import { unwrap } from '../../../src/core/result';
import { afterJump, allLines, legalJumps, pegsOf } from '../../../src/games/pegs/rules/board';
import { formatJump, formatPosition } from '../../../src/games/pegs/rules/notation';
import { rules } from '../../../src/games/pegs/rules';
import { STARTS } from '../../../src/games/pegs/rules/starts';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('pegs');

export const stateOf = (setup) => unwrap(rules.start(setup));

export const startOf = (id) => stateOf(STARTS.find((start) => start.id === id).position);

export const movesOf = (state) => legalJumps(state).map((jump) => formatJump(state, jump));

export const after = (state, moves) => moves.reduce((before, move) => rules.play(before, move, 0).state, state);

/** Plays until no jump is left, or `choose` gives none. */
export function playOut(start, choose) {
  const states = [start];
  const moves = [];
  for (let state = start; state.outcome === 'playing'; states.push(state)) {
    const move = choose(state);
    if (!move) break;
    moves.push(move);
    state = after(state, [move]);
  }
  return { states, moves, end: states.at(-1) };
}

export const playAtRandom = (start, random) => playOut(start, (state) => random.pick(movesOf(state)));

export const followHints = (start, ms, context) =>
  playOut(start, (state) => finish(coach.hint(state, ms, context)).moves[0]);

/** Folds the whole game tree under the real rules, with no cleverness: the reference for the solver. */
export function bruteForce(atEnd, combine) {
  const known = new Map();
  return function valueOf(board) {
    if (!known.has(board.cells)) {
      const values = legalJumps(board).map((jump) => valueOf(afterJump(board, jump)));
      known.set(board.cells, values.length > 0 ? combine(values) : atEnd(pegsOf(board)));
    }
    return known.get(board.cells);
  };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const fewestPegs = () =>
  bruteForce(
    (pegs) => pegs.length,
    (values) => Math.min(...values),
  );

/** The chance that jumps picked at random win. */
export const randomWinChance = () =>
  bruteForce(
    (pegs) => Number(pegs.length === 1),
    (values) => sum(values) / values.length,
  );

export const scoreOf = (state) => Number(rules.status(state).score);

/** The lowest score of any win, by trying every order of jumps under the real rules. */
export function lowestScore(state, known = new Map()) {
  if (state.outcome !== 'playing') return state.outcome === 'won' ? scoreOf(state) : Infinity;
  const key = `${state.cells} ${state.mover}`;
  if (!known.has(key))
    known.set(key, Math.min(...movesOf(state).map((move) => lowestScore(after(state, [move]), known))) - state.moves);
  return known.get(key) + state.moves;
}

/** The shortest game on the English board. Only its last jump loses it. */
export const DEAD_END = ['d2-d4', 'd5-d3', 'b4-d4', 'e4-c4', 'g4-e4', 'd7-d5'];

/** Played backwards from one peg, so it can be won. */
export function playedBackwards(board, jumps, random) {
  const lines = allLines(board);
  const cells = Array.from(board.cells.replaceAll('x', 'o')).with(random.pick(lines).to, 'x');
  for (let jump = 0; jump < jumps; jump++) {
    const open = lines.filter(({ from, over, to }) => cells[from] + cells[over] + cells[to] === 'oox');
    if (open.length === 0) break;
    const { from, over, to } = random.pick(open);
    cells[from] = 'x';
    cells[over] = 'x';
    cells[to] = 'o';
  }
  return stateOf(formatPosition({ ...board, cells: cells.join(''), finish: undefined }));
}

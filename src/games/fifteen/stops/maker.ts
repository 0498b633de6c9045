import { cellAt } from '../../../core/cell';
import type { Search } from '../../../core/contract/coach';
import type { Draft, StopMaker } from '../../../core/contract/stop-maker';
import type { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { bareContext } from '../../../core/steady-context';
import { between } from '../../../core/stops/levels';
import { playOut } from '../../../core/stops/play-out';
import { distanceBound } from '../coach/solver/bound';
import { coreOf } from '../coach/solver/edges';
import type { Plan } from '../coach/solver/plans';
import { findPlan, solveByMethod } from '../coach/solver/search';
import { formatSetup, rules, type State } from '../rules';
import { type Board, cellOf, GAP, goalOf, isHome, isSolvable, isSolved, legalDirections } from '../rules/board';
import { randomWalk, slide, solvedBoard } from '../rules/board';
import { type Recipe, recipeFor } from './ideas';
import { players } from './players';

/** Budgets, in slices of a search. */
const SLICES = { sift: 6, settle: 24 };
/** A whole board with more loose tiles than this is mixed by a walk, since any other takes too long to solve well. */
const MOST_SHUFFLED = 9;

interface Position extends Draft {
  readonly start: State;
  readonly plan: Plan;
  readonly marks: readonly number[];
}

const solve = (board: Board, ms: number, known?: Plan): Search<Plan> =>
  findPlan(board, { bound: distanceBound(coreOf(board)), ms, context: bareContext() }, known);

function mix({ width, height, home, goal, length }: Recipe, random: Random): Board {
  const solved = solvedBoard({ width, height });
  const loose = random.shuffled(solved.tiles.filter((tile) => !home.includes(tile)));
  if (!goal && loose.length > MOST_SHUFFLED) return slide(solved, randomWalk(solved, length + 6, random));
  return { ...solved, goal, tiles: solved.tiles.map((tile) => (home.includes(tile) ? tile : (loose.pop() ?? GAP))) };
}

function* threeStars(board: Board, { length }: Plan['path'], kind: Recipe['marks']): Search<number> {
  if (kind === 'shortest') return length;
  if (kind === 'near') return length + 2 * Math.floor(length / 10);
  const byMethod = yield* solveByMethod(board);
  return Math.max(length, Math.min(byMethod.length, Math.round(1.5 * length)));
}

/** The same for boards that differ only in their plain tiles, or by reflection in the diagonal. */
function shapeOf(board: Board): string {
  const trips = goalOf(board).map((tile) => [cellOf(board, tile), cellAt(board, tile - 1)]);
  const points = [[cellOf(board, GAP), cellAt(board, board.tiles.length - 1)], ...trips];
  const written = (a: 'x' | 'y', b: 'x' | 'y'): string => {
    const [gap, ...tiles] = points.map((trip) => trip.map((point) => `${point[a]}${point[b]}`).join(''));
    return [gap, ...tiles.toSorted()].join();
  };
  return [written('x', 'y'), written('y', 'x')].toSorted()[0];
}

/** Whether one board is the other, or a move away from it. */
function areAlike(one: Board, other: Board): boolean {
  if (one.tiles.length !== other.tiles.length || one.goal?.length !== other.goal?.length) return false;
  const near = [one, ...legalDirections(one).map((direction) => slide(one, [direction]))];
  return near.map(shapeOf).includes(shapeOf(other));
}

export const maker: StopMaker<Position> = {
  compared: 3,
  mostDraws: 40,
  tries: 4,
  *draw({ idea, level }, random) {
    const recipe = recipeFor(idea, level, random);
    const mixed = mix(recipe, random);
    if (isSolved(mixed) || !isSolvable(mixed)) return undefined;
    // The end of a solution gives a board that is just as far from solved as is wanted.
    const whole = yield* solve(mixed, SLICES.sift);
    const path = whole.path.slice(-recipe.length);
    const board = slide(mixed, whole.path.slice(0, -recipe.length));
    if (path.length < 0.75 * recipe.length || !recipe.home.every((tile) => isHome(board, tile))) return undefined;
    const three = yield* threeStars(board, path, recipe.marks);
    // No stop here can be lost, so the level decides how many wasted moves the second star forgives.
    const two = three + 2 + Math.round(path.length * between(2, 0.05, Math.sqrt(level)));
    const setup = formatSetup('stop', board);
    return { setup, start: unwrap(rules.start(setup)), plan: { path, proven: whole.proven }, marks: [two, three] };
  },
  twinOf(other) {
    const dealt = rules.start(other);
    return ({ start }) => dealt.ok && areAlike(start, dealt.value);
  },
  passes: ({ start, marks }, style, random) => playOut(rules, start, players[style], random, marks[0]).isWon,
  *complete({ setup, start, plan, marks }) {
    const { path, proven } = yield* solve(start, SLICES.settle, plan);
    const line = path.join('').match(/(.)\1*/g) ?? [];
    return { setup, marks, line, isOptimal: proven && marks[1] === path.length };
  },
};

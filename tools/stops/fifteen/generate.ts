import { cellAt } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { type Stop, STOPS_IN_REGION } from '../../../src/core/contract/journey';
import { hashText, Random } from '../../../src/core/random';
import { solveByMethod } from '../../../src/games/fifteen/coach/solver/search';
import { game } from '../../../src/games/fifteen/game';
import { pictureFor } from '../../../src/games/fifteen/pictures';
import { formatSetup } from '../../../src/games/fifteen/rules';
import { type Board, cellOf, GAP, goalOf, slide } from '../../../src/games/fifteen/rules/board';
import { passRate, type SimulatedPlayer } from '../simulation';
import { type Candidate, candidatesFor, settle } from './candidates';
import { players } from './players';
import { type Recipe, REGION_PLANS, type RegionPlan } from './recipes';

const CANDIDATES = { small: 8, large: 2 };
const TRIES = 10;
/** What each recent stop with the same picture counts against a candidate, as a pass rate. */
const REPEAT_COST = 0.05;
/** A board is a near twin of one that reaches it within this many moves. */
const TWIN_MOVES = 2;
/** In the first three stops, even the long way round earns every star. */
const WELCOME_MARKS = [40, 20];

interface Measured extends Candidate {
  readonly passRate: number;
}

const playable = ({ board, plan }: Candidate): Pick<Stop, 'setup' | 'line'> => ({
  setup: formatSetup('stop', board),
  line: plan.path.join('').match(/(.)\1*/g) ?? [],
});

const pictureOf = (candidate: Candidate): string | undefined =>
  pictureFor('tour', hashText(playable(candidate).setup), undefined);

const measure = (candidate: Candidate): Measured => ({
  ...candidate,
  passRate: passRate(game, playable(candidate), players.lookahead as SimulatedPlayer, TRIES),
});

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

const earlyShapes = ({ board, plan }: Candidate): string[] =>
  Array.from({ length: TWIN_MOVES + 1 }, (_, made) => shapeOf(slide(board, plan.path.slice(0, made))));

const areTwins = (a: Candidate, b: Candidate): boolean =>
  earlyShapes(a).includes(shapeOf(b.board)) || earlyShapes(b).includes(shapeOf(a.board));

function choose(recipe: Recipe, region: RegionPlan, chosen: readonly Candidate[]): Measured {
  const random = new Random(hashText(JSON.stringify(recipe)));
  const all = candidatesFor(recipe, region.marks === 'method' ? CANDIDATES.large : CANDIDATES.small, random);
  const isComposed = !recipe.drawing.includes('.');
  const fresh = all.filter((candidate) => isComposed || !chosen.some((other) => areTwins(candidate, other)));
  const recent = chosen.slice(-STOPS_IN_REGION).map(pictureOf);
  const miss = (candidate: Measured): number =>
    Math.abs(candidate.passRate - region.passRate) +
    REPEAT_COST * recent.filter((picture) => picture === pictureOf(candidate)).length;
  const best = fresh
    .map(measure)
    .toSorted((a, b) => miss(a) - miss(b))
    .at(0);
  if (!best) throw new Error(`No board fits ${JSON.stringify(recipe)}`);
  return measure(settle(best));
}

/** Failing every try counts as much as doubling the length. */
const difficultyOf = (stop: Measured): number => stop.plan.path.length * (2 - stop.passRate);

/** Rising, but with a breather after each of two hard stops. */
function inOrder(stops: readonly Measured[], lessons: number): Measured[] {
  const middle = stops.slice(lessons, -1).toSorted((a, b) => difficultyOf(a) - difficultyOf(b));
  for (const at of [middle.length - 5, middle.length - 2]) middle.splice(at, 2, middle[at + 1], middle[at]);
  return [...stops.slice(0, lessons), ...middle, ...stops.slice(-1)];
}

function marksFor({ board, plan }: Candidate, kind: RegionPlan['marks']): number[] {
  const { length } = plan.path;
  if (kind === 'shortest') return [length + 10, length];
  if (kind === 'near') return [2 * length + 4, length + 2 * Math.floor(length / 10)];
  const byMethod = Math.max(length, finish(solveByMethod(board)).length);
  return [1.8, 1.15].map((share) => 5 * Math.ceil((share * byMethod) / 5));
}

function stopOf(candidate: Candidate, marks: readonly number[]): Stop {
  const { setup, line } = playable(candidate);
  const isOptimal = candidate.plan.proven && marks[1] === candidate.plan.path.length;
  return { id: hashText(setup).toString(36), setup, marks, line, ...(isOptimal && { isOptimal }) };
}

export function generate(): Stop[] {
  const chosen: Measured[] = [];
  return REGION_PLANS.flatMap((region, index) => {
    for (const recipe of region.recipes) chosen.push(choose(recipe, region, chosen));
    return inOrder(chosen.slice(-region.recipes.length), region.lessons).map((stop, place) =>
      stopOf(stop, index === 0 && place < region.lessons ? WELCOME_MARKS : marksFor(stop, region.marks)),
    );
  });
}

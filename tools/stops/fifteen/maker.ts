import { cellAt } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import type { Stop } from '../../../src/core/contract/journey';
import { hashText, Random } from '../../../src/core/random';
import { solveByMethod } from '../../../src/games/fifteen/coach/solver/search';
import { game } from '../../../src/games/fifteen/game';
import { formatSetup } from '../../../src/games/fifteen/rules';
import { type Board, cellOf, GAP, goalOf, slide } from '../../../src/games/fifteen/rules/board';
import type { Slot } from '../curve';
import type { StopMaker } from '../select';
import { passRatesOf } from '../simulation';
import { type Candidate, candidatesFor, settle } from './candidates';
import { players } from './players';
import { REGION_PLANS, type Recipe, type RegionPlan } from './recipes';

const TRIES = 10;
/** A board is a near twin of one that reaches it within this many moves. */
const TWIN_MOVES = 2;
/** In the first three stops, even the long way round earns every star. */
const WELCOME_MARKS = [40, 20];

const playable = ({ board, plan }: Candidate): Pick<Stop, 'setup' | 'line'> => ({
  setup: formatSetup('stop', board),
  line: plan.path.join('').match(/(.)\1*/g) ?? [],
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

const recipeAt = ({ region, place }: Slot): Recipe => REGION_PLANS[region].recipes[place];

export const maker: StopMaker<Candidate> = {
  compared: 4,
  composed(slot) {
    const recipe = recipeAt(slot);
    if (recipe.drawing.includes('.')) return undefined;
    // A drawing with no dots leaves nothing to chance.
    const [only] = candidatesFor(recipe, new Random(0));
    return only;
  },
  candidates: (slot, random) => candidatesFor(recipeAt(slot), random),
  areTwins,
  passRates: (candidate) => passRatesOf(game, playable(candidate), players, TRIES),
  stopOf(candidate, { region, hasFreeStars }) {
    const settled = settle(candidate);
    return stopOf(settled, hasFreeStars ? WELCOME_MARKS : marksFor(settled, REGION_PLANS[region].marks));
  },
};

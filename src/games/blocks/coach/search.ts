import { HOLD, lowerBy, shiftBy } from '../rules/notation';
import { bottomOf, type Kind, moved, type Piece } from '../rules/pieces';
import { afterRotating, type Route, type StraightRoute, straightRoutes } from '../rules/routes';
import { countGaps, entering, fits, HEIGHT, landed, type Stack, WIDTH } from '../rules/stack';
import { hasHold, previewsOf, type State } from '../rules/state';
import { Beam, type SearchNode } from './beam';
import { evaluate, type Weights } from './evaluate';
import { copyField, dropMask, type Field, fieldOf, lockPiece, MASKS, sitsFlush } from './field';

/** The routes for one of the pieces that could be played now, and the piece that this would leave in reserve. */
interface Choice {
  readonly routes: readonly Route[];
  readonly spare: Kind | undefined;
}

interface Sight {
  readonly choices: readonly Choice[];
  readonly coming: readonly Kind[];
}

const BEAM_WIDTH = 5;
const FATAL = -1e6;

const scratch = new Int32Array(WIDTH);
const beams = [new Beam(BEAM_WIDTH), new Beam(BEAM_WIDTH)];

/** Whether anything stands where pieces enter. */
const isBlocked = (field: Field): boolean => (field[3] | field[4] | field[5] | field[6]) >>> HEIGHT !== 0;

/** One more move after a piece has been lowered on to the stack. */
function tucks(stack: Stack, { moves, piece, rows }: StraightRoute): Route[] {
  const slides = [-1, 1]
    .filter((side) => fits(stack, moved(piece, side, 0)))
    .map((side) => ({ moves: shiftBy(side), piece: moved(piece, side, 0) }));
  const turns = [1 as const, -1 as const].flatMap((direction) => afterRotating(stack, { moves: [], piece }, direction));
  return [...slides, ...turns].map((tuck) => ({
    moves: [...moves, ...lowerBy(rows), ...tuck.moves],
    piece: landed(stack, tuck.piece),
    tuckFrom: piece,
  }));
}

/** Straight drops first, then, where something overhangs, the slides and spins that get beneath it. */
export function routesFrom(stack: Stack, piece: Piece): Route[] {
  const straight = straightRoutes(stack, piece);
  return countGaps(stack) === 0 ? straight : [...straight, ...straight.flatMap((route) => tucks(stack, route))];
}

function routesAfterHold(stack: Stack, kind: Kind): Route[] {
  const piece = entering(stack, kind);
  if (!fits(stack, piece)) return [];
  return routesFrom(stack, piece).map(({ moves, piece, tuckFrom }) => ({ moves: [HOLD, ...moves], piece, tuckFrom }));
}

/** All that the search knows of the pieces. An empty hold is as good as one that holds the first preview. */
export function piecesInSight(state: State): { spare: Kind | undefined; coming: readonly Kind[] } {
  const previews = previewsOf(state);
  if (!hasHold(state)) return { spare: undefined, coming: previews };
  const [spare, ...coming] = state.held ? [state.held, ...previews] : previews;
  return { spare, coming };
}

export function choicesOf(state: State): Sight {
  const { stack, piece, mayHold } = state;
  const { spare, coming } = piecesInSight(state);
  const routes = routesFrom(stack, piece);
  if (!spare) return { choices: [{ routes, spare }], coming };
  const afterHold = { routes: mayHold && spare !== piece.kind ? routesAfterHold(stack, spare) : [], spare: piece.kind };
  return { choices: [{ routes, spare }, afterHold], coming };
}

const hasFlushPlace = (field: Field, kind: Kind): boolean =>
  MASKS[kind].some((mask) => {
    for (let left = 0; left + mask.columns.length <= WIDTH; left++) if (sitsFlush(field, mask, left)) return true;
    return false;
  });

/** Most drops cover a gap. Evaluating those only when there is no other kind halves the work. */
function offerDrops(beam: Beam, node: SearchNode, kind: Kind, spare: Kind | undefined, weights: Weights): void {
  const onlyFlush = hasFlushPlace(node.field, kind);
  for (const mask of MASKS[kind]) {
    for (let left = 0; left + mask.columns.length <= WIDTH; left++) {
      if (onlyFlush && !sitsFlush(node.field, mask, left)) continue;
      copyField(node.field, scratch);
      const earned = node.earned + weights.clears[dropMask(scratch, mask, left)];
      if (!isBlocked(scratch)) beam.offer(scratch, node.first, spare, earned, earned + evaluate(scratch, weights));
    }
  }
}

function offerRoutes(beam: Beam, field: Field, { routes, spare }: Choice, offset: number, weights: Weights): void {
  routes.forEach(({ piece }, index) => {
    copyField(field, scratch);
    const lines = lockPiece(scratch, piece);
    const earned = weights.clears[lines] + (bottomOf(piece) >= HEIGHT || isBlocked(scratch) ? FATAL : 0);
    beam.offer(scratch, offset + index, spare, earned, earned + evaluate(scratch, weights));
  });
}

function deepen(from: Beam, to: Beam, kind: Kind, weights: Weights): void {
  to.size = 0;
  for (let index = 0; index < from.size; index++) {
    const node = from.nodes[index];
    offerDrops(to, node, kind, node.spare, weights);
    if (node.spare && node.spare !== kind) offerDrops(to, node, node.spare, kind, weights);
  }
}

/** The best line through the visible pieces, and how it begins. Pieces after the first are dropped straight. */
function bestLine(stack: Stack, { choices, coming }: Sight, weights: Weights): { route: Route; value: number } {
  const field = fieldOf(stack);
  const routes: Route[] = [];
  let [beam, next] = beams;
  beam.size = 0;
  for (const choice of choices) {
    offerRoutes(beam, field, choice, routes.length, weights);
    routes.push(...choice.routes);
  }
  for (const kind of coming) {
    deepen(beam, next, kind, weights);
    if (next.size === 0) return { route: routes[beam.nodes[0].first], value: beam.nodes[0].value + FATAL };
    [beam, next] = [next, beam];
  }
  return { route: routes[beam.nodes[0].first], value: beam.nodes[0].value };
}

export const bestRoute = (state: State, weights: Weights): Route =>
  bestLine(state.stack, choicesOf(state), weights).route;

/** The worth of the best line that begins with this piece locked here. */
export function valueOfPlacing(state: State, piece: Piece, weights: Weights): number {
  const { spare, coming } = piecesInSight(state);
  const choice = { routes: [{ moves: [], piece }], spare: piece.kind === state.piece.kind ? spare : state.piece.kind };
  return bestLine(state.stack, { choices: [choice], coming }, weights).value;
}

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
function choicesOf(state: State): { choices: Choice[]; coming: readonly Kind[] } {
  const { stack, piece, held, mayHold } = state;
  const previews = previewsOf(state);
  const routes = routesFrom(stack, piece);
  if (!hasHold(state)) return { choices: [{ routes, spare: undefined }], coming: previews };
  const [spare, ...coming] = held ? [held, ...previews] : previews;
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

/** The route that begins the best line through the visible pieces. Pieces after the first are dropped straight. */
export function bestRoute(state: State, weights: Weights): Route {
  const { choices, coming } = choicesOf(state);
  const field = fieldOf(state.stack);
  const routes: Route[] = [];
  let [beam, next] = beams;
  beam.size = 0;
  for (const choice of choices) {
    offerRoutes(beam, field, choice, routes.length, weights);
    routes.push(...choice.routes);
  }
  for (const kind of coming) {
    deepen(beam, next, kind, weights);
    if (next.size === 0) break;
    [beam, next] = [next, beam];
  }
  return routes[beam.nodes[0].first];
}

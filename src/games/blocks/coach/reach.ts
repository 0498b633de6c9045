import { lowerBy, shiftBy } from '../rules/notation';
import { moved, type Piece } from '../rules/pieces';
import { afterRotating, type Route, type StraightRoute, straightRoutes } from '../rules/routes';
import { countGaps, fits, landed, type Stack } from '../rules/stack';

/** One more move after a piece has been lowered on to the stack. */
function tucks(stack: Stack, { moves, piece, rows }: StraightRoute): Route[] {
  const slides = [-1, 1]
    .filter((side) => fits(stack, moved(piece, side, 0)))
    .map((side) => ({ moves: shiftBy(side), piece: moved(piece, side, 0) }));
  const turns = [1 as const, -1 as const].flatMap((direction) => afterRotating(stack, { moves: [], piece }, direction));
  return [...slides, ...turns].map((tuck) => ({
    moves: [...moves, ...lowerBy(rows), ...tuck.moves],
    piece: landed(stack, tuck.piece),
  }));
}

/** Straight drops first, then, where something overhangs, the slides and spins that get beneath it. */
export function routesFrom(stack: Stack, piece: Piece): Route[] {
  const straight = straightRoutes(stack, piece);
  return countGaps(stack) === 0 ? straight : [...straight, ...straight.flatMap((route) => tucks(stack, route))];
}

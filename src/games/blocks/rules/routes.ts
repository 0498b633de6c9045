import type { Move } from '../../../core/contract/rules';
import { ANTICLOCKWISE, CLOCKWISE, shiftBy } from './notation';
import { moved, type Piece, type Direction } from './pieces';
import { roomBelow, roomBeside, rotated, type Stack } from './stack';

/** Moves that the rules allow, and where dropping the piece after them would leave it. */
export interface Route {
  readonly moves: readonly Move[];
  readonly piece: Piece;
  /** For a route whose last move gets under an overhang: where the piece rests before that move. */
  readonly tuckFrom?: Piece;
}

/** `rows` is how far the piece falls after the moves. */
export type StraightRoute = Route & { readonly rows: number };

export function afterRotating(stack: Stack, { moves, piece }: Route, direction: Direction): Route[] {
  const rotation = rotated(stack, piece, direction);
  return rotation ? [{ moves: [...moves, direction === 1 ? CLOCKWISE : ANTICLOCKWISE], piece: rotation.piece }] : [];
}

/** The piece as it is, and turned each way that it can be. */
function poses(stack: Stack, piece: Piece): Route[] {
  const still = { moves: [], piece };
  if (piece.kind === 'O') return [still];
  const once = afterRotating(stack, still, 1);
  if ('ISZ'.includes(piece.kind) && once.length > 0) return [still, ...once];
  return [still, ...once, ...afterRotating(stack, still, -1), ...(once[0] ? afterRotating(stack, once[0], 1) : [])];
}

/** Every way to rotate, slide and drop. The daily's par depends on these and on their order. */
export function straightRoutes(stack: Stack, from: Piece): StraightRoute[] {
  const routes: StraightRoute[] = [];
  for (const { moves, piece } of poses(stack, from)) {
    const last = roomBeside(stack, piece, 1);
    for (let columns = -roomBeside(stack, piece, -1); columns <= last; columns++) {
      const rows = roomBelow(stack, moved(piece, columns, 0));
      routes.push({ moves: moves.concat(shiftBy(columns)), piece: moved(piece, columns, -rows), rows });
    }
  }
  return routes;
}

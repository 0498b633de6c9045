import type { Point } from '../../../core/cell';
import type { Move } from '../../../core/contract/rules';
import { HOLD, parseTravel } from '../rules/notation';
import { bottomOf, cellsOf, type Piece } from '../rules/pieces';
import type { Route } from '../rules/routes';
import { effectOf, isResting } from '../rules/stack';
import { type State, wellHeight } from '../rules/state';

interface Tuck {
  /** Where to lower the piece first. */
  readonly from: Piece;
  /** The row to stop on, from 1, or 0 to lower it all the way. */
  readonly row: number;
  /** The moves that then tuck it in, a cell at a time. */
  readonly moves: readonly Move[];
}

/** It names places and not the moves to them, so that it stays true while the piece moves. */
export interface Placement {
  readonly piece: Piece;
  readonly holds: boolean;
  readonly tuck: Tuck | undefined;
  readonly lines: number;
  /** Left out in a stop, where only the goal matters. */
  readonly gaps: number | undefined;
}

/** `L3` is `L`, three times. */
export function singleMoves(move: Move): Move[] {
  const travel = parseTravel(move);
  return travel ? Array<Move>(travel.cells).fill(travel.letter) : [move];
}

function tuckOf({ stack }: State, { moves, tuckFrom: from }: Route): Tuck | undefined {
  if (!from) return undefined;
  const lowering = moves.findIndex((move) => move[0] === 'D');
  // A piece that already rests needs no lowering.
  const after = moves.slice(lowering < 0 ? -1 : lowering + 1).flatMap(singleMoves);
  return { from, row: isResting(stack, from) ? 0 : bottomOf(from) + 1, moves: after };
}

export function placementOf(state: State, route: Route): Placement {
  const { piece, moves } = route;
  const { lines, gaps } = effectOf(state.stack, piece);
  return { piece, holds: moves[0] === HOLD, tuck: tuckOf(state, route), lines, gaps: state.stop ? undefined : gaps };
}

/** The cells of a placed piece, with `y` counted down from the top of the well as on any board. */
export const markedCells = (state: State, piece: Piece): Point[] =>
  cellsOf(piece).map(({ x, y }) => ({ x, y: wellHeight(state) - 1 - y }));

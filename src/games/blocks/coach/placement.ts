import type { Point } from '../../../core/cell';
import type { Hint } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { rules } from '../rules';
import { DROP, HOLD, parseTravel } from '../rules/notation';
import { bottomOf, cellsOf, type Piece } from '../rules/pieces';
import type { Route } from '../rules/routes';
import { effectOf, isResting, landed } from '../rules/stack';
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
  /** Whether the place where a tuck begins is drawn. */
  readonly isOutlined?: boolean;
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

/** Where a turn's moves take the piece with the clock stopped. Undefined if they need gravity's help. */
export function routeOf(state: State, turn: readonly Move[]): Route | undefined {
  const moves = turn.slice(0, -1);
  const states = [state];
  for (const move of moves) {
    const step = rules.play(states[states.length - 1], move, 0);
    if (!step) return undefined;
    states.push(step.state);
  }
  if (turn.at(-1) !== DROP) return undefined;
  const lowering = moves.findIndex((move) => move[0] === 'D');
  const isTuck = lowering >= 0 && moves.slice(lowering).some((move) => move[0] !== 'D');
  const tuckFrom = isTuck && moves.indexOf(HOLD) < lowering ? states[lowering + 1].piece : undefined;
  return { moves, piece: landed(state.stack, states[moves.length].piece), tuckFrom };
}

/** Cells of the well, with `y` counted down from its top as on any board. */
export const onBoard = (state: State, cells: readonly Point[]): Point[] =>
  cells.map(({ x, y }) => ({ x, y: wellHeight(state) - 1 - y }));

/** A review leaves out the outline of where a tuck begins, since it already draws two. */
export function hintOf(state: State, route: Route, isOutlined: boolean): Hint<Placement> {
  const from = isOutlined && route.tuckFrom;
  return {
    moves: [...route.moves, DROP],
    cells: onBoard(state, cellsOf(route.piece)),
    annotations: from ? [{ role: 'concerned', shape: 'outline', cells: onBoard(state, cellsOf(from)) }] : undefined,
    reason: { ...placementOf(state, route), isOutlined },
  };
}

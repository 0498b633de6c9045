import type { Move } from '../../../../core/contract/rules';
import { rules } from '../../rules';
import { ANTICLOCKWISE, CLOCKWISE, HOLD, lowerBy, parseTravel } from '../../rules/notation';
import { cellsOf, type Kind, type Piece } from '../../rules/pieces';
import type { Route } from '../../rules/routes';
import { isResting, landed, roomBelow } from '../../rules/stack';
import type { State } from '../../rules/state';

export interface StopRoute extends Route {
  readonly isSpin: boolean;
}

interface Visit {
  readonly state: State;
  readonly moves: readonly Move[];
  readonly tuckFrom?: Piece;
}

/** The same for two turns of a piece that fill the same cells. */
export const placeKey = ({ piece, isSpin }: { piece: Piece; isSpin: boolean }): string =>
  `${cellsOf(piece)
    .map(({ x, y }) => x + 10 * y)
    .sort((a, b) => a - b)
    .join()} ${isSpin}`;

/** Moves with their costs. Stopping in mid-air is awkward, and no button rotates anticlockwise. */
function choicesAt({ state: { stack, piece }, tuckFrom }: Visit): [Move, number][] {
  const step = tuckFrom ? 6 : 1;
  const toFloor = lowerBy(roomBelow(stack, piece)).map((move): [Move, number] => [move, 2]);
  return [[CLOCKWISE, step], ['L', step], ['R', step], ...toFloor, ['D', 12], [ANTICLOCKWISE, 40]];
}

/** Joins `L2` and `L` into `L3`. */
function withMove(moves: readonly Move[], move: Move): Move[] {
  const last = parseTravel(moves.at(-1) ?? '');
  const next = parseTravel(move);
  if (!last || last.letter !== next?.letter) return [...moves, move];
  return [...moves.slice(0, -1), last.letter + (last.cells + next.cells)];
}

function* routesOfPiece(start: Visit): Generator<StopRoute> {
  const byCost = [[start]];
  const seen = new Set<string>();
  const places = new Set<string>();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const visit of byCost[cost] ?? []) {
      const { state, moves, tuckFrom } = visit;
      const { stack, piece, spin } = state;
      const key = `${piece.x} ${piece.y} ${piece.turn} ${spin}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const route = {
        moves,
        tuckFrom,
        piece: landed(stack, piece),
        isSpin: spin !== 'none' && isResting(stack, piece),
      };
      if (!places.has(placeKey(route))) yield route;
      places.add(placeKey(route));
      for (const [move, price] of choicesAt(visit)) {
        const after = rules.play(state, move, 0)?.state;
        if (!after) continue;
        const joined = withMove(moves, move);
        const isFirstLowering = joined.findIndex((other) => other[0] === 'D') === joined.length - 1;
        (byCost[cost + price] ??= []).push({
          state: after,
          moves: joined,
          tuckFrom: isFirstLowering ? after.piece : tuckFrom,
        });
      }
    }
  }
}

/** The easiest route under the real rules to every place, without a hold and then with one. `kind` skips to that piece. */
export function* allRoutes(state: State, kind?: Kind): Generator<StopRoute> {
  if (!kind || kind === state.piece.kind) yield* routesOfPiece({ state, moves: [] });
  const held = rules.play(state, HOLD, 0)?.state;
  if (held?.outcome === 'playing') yield* routesOfPiece({ state: held, moves: [HOLD] });
}

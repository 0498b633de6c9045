import type { ByTurns } from '../contract/duo';
import type { Move } from '../contract/rules';
import { advance, isOver, makeMove, type Snapshot } from '../engine/replay';
import { otherSeat, type Round, type Seat, winnerBy, withSeat } from './round';

/** No time passes between turns, so a round is the same however long its players think. */
function afterMove({ board: { rules, flow } }: ByTurns, before: Snapshot, move: Move): Snapshot | undefined {
  let board = makeMove(rules, before, move);
  while (board && !isOver(rules, board.state) && flow.busy?.(board.state)) {
    board = advance(rules, board, rules.wakeAt(board.state));
  }
  return board;
}

/** Undefined for an illegal move, or one out of turn. */
export function takeTurn(way: ByTurns, round: Round, seat: Seat, move: Move): Round | undefined {
  const [before] = round.boards;
  const board = seat === round.toMove ? afterMove(way, before, move) : undefined;
  if (!board) return undefined;
  const gain = way.points ? way.points(board.state) - way.points(before.state) : 0;
  const points = withSeat(round.points, seat, round.points[seat] + gain);
  const movesAgain = way.earnsTurn?.(before.state, board.state) ?? false;
  const turnsTaken = withSeat(round.turnsTaken, seat, round.turnsTaken[seat] + Number(!movesAgain));
  const hasEnded = isOver(way.board.rules, board.state) || turnsTaken.every((taken) => taken === way.turnsEach);
  const leader = way.points ? winnerBy(points[0] - points[1]) : seat;
  return {
    ...round,
    boards: [board, board],
    toMove: movesAgain ? seat : otherSeat(seat),
    points,
    turnsTaken,
    moves: round.moves + 1,
    winner: hasEnded ? leader : undefined,
  };
}

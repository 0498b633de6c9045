// Two phones log the two seats' moves in different orders, so no result here may depend on that order.
import type { Race } from '../contract/duo';
import type { Move, Time } from '../contract/rules';
import { advance, isOver, makeMove } from '../engine/replay';
import { otherSeat, type Round, type Seat, SEATS, type Winner, winnerBy, withSeat } from './round';

/** Stands in place of a move: the board is left as it is, because the other has ended. */
export const STOP = '!';

/** With no move, it says only that the board's clock has got that far. */
export const formatTimed = (at: Time, move: Move = ''): string => `${at.toString(36)}:${move}`;

export function parseTimed(action: string): { at: Time; move: Move } | undefined {
  const match = /^([\da-z]{1,6}):(.*)$/.exec(action);
  return match ? { at: Number.parseInt(match[1], 36), move: match[2] } : undefined;
}

export const isDone = ({ board }: Race, round: Round, seat: Seat): boolean =>
  round.isStopped[seat] || isOver(board.rules, round.boards[seat].state);

export const mustStop = (way: Race, round: Round, seat: Seat): boolean =>
  !way.merit && !isDone(way, round, seat) && isDone(way, round, otherSeat(seat));

/** What the other board has sent, and this one has yet to take. */
const owedTo = ({ attacks }: Race, { boards }: Round, seat: Seat): number =>
  attacks ? attacks.sent(boards[otherSeat(seat)].state) - attacks.taken(boards[seat].state) : 0;

const MERITS = { won: 1, playing: 0, over: -1 };

/** Whether a finished race for a result was decided by its clocks. */
export const isLevel = (way: Race, { boards: [first, second] }: Round): boolean =>
  way.merit !== undefined && way.merit(first.state) === way.merit(second.state);

/** Level boards go to the quicker player or, if both were lost, to the one who lasted longer. */
function winnerOf(way: Race, { boards }: Round): Winner {
  const [first, second] = boards.map(
    ({ state }) => way.merit?.(state) ?? MERITS[way.board.rules.status(state).outcome],
  );
  const quicker = boards[1].time - boards[0].time;
  const areLost = !way.merit && first === MERITS.over;
  return winnerBy(first - second || (areLost ? -quicker : quicker));
}

function afterAction(way: Race, round: Round, seat: Seat, at: Time, move: Move): Round | undefined {
  const { rules } = way.board;
  const reached = advance(rules, round.boards[seat], at);
  const board = move === '' || move === STOP ? reached : makeMove(rules, reached, move);
  if (!board || (move === STOP && !mustStop(way, round, seat))) return undefined;
  return {
    ...round,
    boards: withSeat(round.boards, seat, board),
    isStopped: withSeat(round.isStopped, seat, move === STOP),
    moves: round.moves + board.cursor - reached.cursor,
  };
}

/** Undefined for an illegal move, one back in time, or one that takes more than was sent. */
export function raceOn(way: Race, round: Round, seat: Seat, action: string): Round | undefined {
  const timed = parseTimed(action);
  if (!timed || timed.at < round.boards[seat].time || isDone(way, round, seat)) return undefined;
  const next = afterAction(way, round, seat, timed.at, timed.move);
  if (!next || owedTo(way, next, seat) < 0) return undefined;
  return SEATS.every((each) => isDone(way, next, each)) ? { ...next, winner: winnerOf(way, next) } : next;
}

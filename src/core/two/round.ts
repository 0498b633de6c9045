// What every round for two has, whichever way it is played.
import type { Move, Setup } from '../contract/rules';
import type { Snapshot } from '../engine/replay';

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** One value for each seat. */
export type Pair<Value> = readonly [Value, Value];

export const withSeat = <Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];

export const FORMATS = ['turns', 'race'] as const;
export type Format = (typeof FORMATS)[number];

export type Winner = Seat | 'draw';

/** Given seat 0's lead. */
export function winnerBy(lead: number): Winner {
  if (lead === 0) return 'draw';
  return lead > 0 ? 0 : 1;
}

export interface RoundDeal {
  readonly format: Format;
  readonly first: Seat;
  /** The setup of its board, or of both. */
  readonly setup: Setup;
}

export interface Round extends RoundDeal {
  /** By turns, both seats have the same one. */
  readonly boards: Pair<Snapshot>;
  /** By turns only. */
  readonly toMove: Seat;
  readonly points: Pair<number>;
  readonly turnsTaken: Pair<number>;
  /** In a race, whether each board was stopped because the other had ended. */
  readonly isStopped: Pair<boolean>;
  readonly moves: number;
  readonly winner: Winner | undefined;
}

export const formatDeal = ({ format, first, setup }: RoundDeal): Setup => `${format} ${first} ${setup}`;

export function parseDeal(text: Setup): RoundDeal | undefined {
  const match = /^(turns|race) ([01]) (.*)$/.exec(text);
  return match ? { format: match[1] as Format, first: Number(match[2]) as Seat, setup: match[3] } : undefined;
}

/** A round's move is the seat that made it, a colon, and what that seat did. */
export const formatEntry = (seat: Seat, action: string): Move => `${seat}:${action}`;

export function parseEntry(move: Move): { seat: Seat; action: string } | undefined {
  return /^[01]:/.test(move) ? { seat: Number(move[0]) as Seat, action: move.slice(2) } : undefined;
}

/** Rounds won by each seat, after one more. */
export const tallyAfter = (before: Pair<number>, winner: Winner | undefined): Pair<number> =>
  winner === undefined || winner === 'draw' ? before : withSeat(before, winner, before[winner] + 1);

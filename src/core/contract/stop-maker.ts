import type { Random } from '../random';
import type { Search } from './coach';
import type { Stop } from './journey';
import type { Move, Setup } from './rules';

/** What is wanted of a stop. */
export interface Slot {
  /** The index of a region's idea or, after those, of one of the journey's `laterLessons`. */
  readonly idea: number;
  /** From 0, which almost anyone passes, to 1. */
  readonly level: number;
  /** The idea must then stand alone, and the line's first turn must show it. */
  readonly isLesson?: boolean;
}

/** Chooses one turn's moves from what a player can see. With none, it gives up. */
export type SimulatedPlayer<State = unknown> = (state: State, random: Random) => readonly Move[];

export const STYLES = ['random', 'greedy', 'lookahead'] as const;
export type Style = (typeof STYLES)[number];

/** Exported as `players` by each game's `stops/players.ts`. */
export type SimulatedPlayers<State = unknown> = Readonly<Record<Style, SimulatedPlayer<State>>>;

/** A board that might become a stop. */
export interface Draft {
  readonly setup: Setup;
}

/** Exported as `maker` by a game's `stops/maker.ts`. Budgets are in steps, so a seed makes the same stop anywhere. */
export interface StopMaker<Board extends Draft = Draft> {
  /** How many drafts are compared for a stop, and how many draws may go to finding them. */
  readonly compared: number;
  readonly mostDraws: number;
  /** How often each simulated player tries a draft. */
  readonly tries: number;
  /** One try at a board that shows the idea. Most may come to nothing. */
  draw(slot: Slot, random: Random): Search<Board | undefined>;
  /** Reads an earlier stop once, and returns a test for its near twins. */
  twinOf(other: Setup): (draft: Board) => boolean;
  /** Whether one try, with no undo, passes. */
  passes(draft: Board, style: Style, random: Random): boolean;
  /** Finds a line that earns three stars, and the marks. Undefined if it has no good one. */
  complete(draft: Board, slot: Slot): Search<Omit<Stop, 'id'> | undefined>;
}

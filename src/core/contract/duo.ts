import type { Point } from '../cell';
import type { Random } from '../random';
import type { Search } from './coach';
import type { Game } from './game';
import type { Message } from './message';
import type { Prefs } from './options';
import type { Move, Setup } from './rules';

export const STRENGTHS = [1, 2, 3] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The coach in the empty seat. It runs on the page, so its search is short. */
export interface Opponent<State = unknown> {
  /** It may use only what a player can see of the state. */
  choose(state: State, strength: Strength, random: Random): Search<Move>;
  /** The milliseconds that it takes over a move. */
  pace(strength: Strength, random: Random): number;
}

interface Way<State> {
  /** The game as one board of the round plays it. Stored rounds replay through its rules. */
  readonly board: Game<State>;
  /** Options that hold in the round, whatever the player has chosen. */
  readonly prefs?: Prefs;
  /** How to win, in a sentence. */
  readonly rule: Message;
  deal(random: Random): Search<Setup>;
}

/** Two players take turns on one board. A turn is one move, and all that the rules then work out. */
export interface ByTurns<State = unknown> extends Way<State> {
  readonly coach: Opponent<State>;
  /** All that has been scored on the board. What a turn adds goes to its player. Without it, the last to move wins. */
  points?(state: State): number;
  /** Without it, the round goes on until the board is over. */
  readonly turnsEach?: number;
  /** Whether the same player moves again, with no turn spent. */
  earnsTurn?(before: State, after: State): boolean;
  /** What to point at before a rival's move is made, as a hint's `cells`. */
  cellsOf(state: State, move: Move): readonly Point[];
}

/** What one board sends to the other. Each takes it in by a move of its own, so neither waits for the other's clock. */
interface Attacks<State> {
  sent(state: State): number;
  taken(state: State): number;
  moveFor(count: number): Move;
}

/** Each player has a board of the same deal, and its own clock. */
export interface Race<State = unknown> extends Way<State> {
  /** Given where both boards fit on one phone. */
  readonly coach?: Opponent<State>;
  /** Of a finished board: the higher wins. Without it, the first board to be won or lost decides the round. */
  merit?(state: State): number;
  /** How a player stands, in a few characters. */
  figure(state: State): string;
  /** For a figure that does not say how near its end the board is. */
  readonly showsProgress?: boolean;
  readonly attacks?: Attacks<State>;
}

/** Exported as `duo` by a game's `duo.ts`: how two people play it. */
export interface Duo<State = unknown> {
  readonly turns?: ByTurns<State>;
  readonly race: Race<State>;
}

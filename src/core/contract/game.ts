import type { Size } from '../cell';
import type { Dealer } from './coach';
import type { Controls } from './controls';
import type { Message } from './message';
import type { Option, Prefs } from './options';
import type { Random } from '../random';
import type { Move, Rules, Setup, Time } from './rules';

/** A line in the sheet where a new game is picked. */
interface Mode {
  readonly id: string;
  readonly name: Message;
  readonly line: Message;
  /** Listed only under Advanced. */
  readonly isRare?: boolean;
  /** For a mode whose deals take a solver. The dealer in the game's `daily.ts` deals it. */
  readonly isDealtInWorker?: boolean;
}

/** Plays that can be ranked against each other: same size, scoring and board. */
export interface Variant {
  /** Short enough for the pill in the header: "English", "10 × 14". */
  readonly name: string;
  /** What else tells it from its kin in statistics: "4 shapes, classic scoring". */
  readonly detail?: string;
  /** What the score is: "Score", "Pegs left", "Moves", "Time". */
  readonly measure: string;
  readonly better: 'higher' | 'lower';
  /** Which finished plays have a score worth ranking. */
  readonly ranks: 'all' | 'wins' | 'none';
  /** Set where the score is a time. */
  readonly unit?: 'ms';
  /** True where every play goes on until it is lost or its moves run out. */
  readonly hasNoWin?: boolean;
  /** True for a set problem, which is there to be learned: a play's best finish counts, and not its first. */
  readonly isProblem?: boolean;
  /** Averages of that many latest results are shown, each without its best and worst, as speed-solvers count them. */
  readonly averages?: readonly number[];
  /** A daily's target as a goal, where the game has its own words for it: "Leave one peg". */
  readonly describeTarget?: (target: { count: number }) => string;
}

/** A figure that this game's players care about, and how statistics sum it up over many plays. */
export interface Stat<State> {
  readonly key: string;
  readonly label: Message;
  readonly over: 'most' | 'mean' | 'total';
  /** The two or three that lead the statistics. */
  readonly isHeadline?: boolean;
  /** The variants that show it, if not all. */
  readonly variants?: readonly string[];
  /** A split time is shown in no statistics. It is kept so that a later play can be set against the best. */
  readonly isSplit?: boolean;
  read(state: State, time: Time): number;
}

/** A finished play's stats, by key. */
export type Facts = Readonly<Record<string, number | undefined>>;

export interface Narration {
  /** One short line under the board. May be empty. */
  readonly text: string;
  /** More, for screen readers only: enough to play without seeing. */
  readonly detail?: string;
}

/** A cell in a thumbnail or in the position editor. */
export interface Swatch {
  readonly colour: string;
  readonly round?: boolean;
  readonly glyph?: string;
}

export interface Thumbnail extends Size {
  /** In reading order. */
  readonly cells: readonly (Swatch | undefined)[];
  /** Shown as a tick, since an empty board would look like a picture that failed to load. */
  readonly isCleared?: boolean;
}

export interface Readout {
  readonly label: string;
  readonly text: string;
  /** The address of a small picture that stands for the label, as for what is left of a stop's goal. */
  readonly icon?: string;
  /** The name by which a choreography sends things to it. */
  readonly counter?: string;
  /** The number that the text gives, if it rolls from one to the next. */
  readonly value?: number;
  /** A score to aim at, which a rival's result takes the place of. */
  readonly isTarget?: boolean;
  /** When the text next changes by time alone. Only this keeps a timer running between scheduled ticks. */
  readonly until?: Time;
}

/** What a player can choose. */
interface Menu {
  /** The first is the default. The chosen id reaches the dealer as `prefs.mode`. */
  readonly modes: readonly Mode[];
  /** Options that shape the next deal, shown with the modes. */
  readonly dealOptions: readonly Option[];
  /** Options that apply at once. Switching on one keyed `live` shows `Coach.assess` after each turn. One keyed `par` shows `Coach.par`, which is otherwise always shown. One keyed `nudge` is off on a board that takes no input. */
  readonly options: readonly Option[];
  /** The mode and deal options that deal a variant. With no mode of the list, as for a daily, the player's own apply. */
  prefsOf(variant: string): Prefs;
}

/** How a play runs: undo, pausing, and what may follow it. */
export interface Flow<State> {
  /** Where this is true, only a move, or the settling of one, may end a turn. */
  canUndo(state: State): boolean;
  /** Changes when, and only when, a hint for the state before, with these moves if known, would be stale. */
  positionKey(state: State, hinted?: readonly Move[]): string;
  /** Whether the play waits for Start or Resume, and can be paused. Otherwise its clock carries on at the next move. */
  pauses?(state: State): boolean;
  /** Whether `pauses` will be true once the clock starts, so that Pause has its place in the bar from the first. */
  willPause?(state: State): boolean;
  /** For a game too quick to read a hint in, whose pieces stay on show while it is paused. */
  readonly hintsWhilePaused?: boolean;
  /** Whether Resume counts down first. */
  countsDown?(state: State): boolean;
  /** True while the rules are still working out the last move, when a hint has to wait. */
  busy?(state: State): boolean;
  /** True while the rules play out a win that is already certain, which a tap may skip. */
  isFinale?(state: State): boolean;
  /** Whether an unfinished play may be reviewed, since it has no end to wait for. */
  reviewsMidway?(state: State): boolean;
  /** Whether the next deal follows a finish at once, with no result card. */
  dealsAtOnce?(state: State): boolean;
  /** A way to go on from an ending, as a new play. */
  continuation?(state: State): { readonly label: string; readonly setup: Setup } | undefined;
  /** A move made by a button in the bar, such as Shuffle. The icon is path data, stroked in a 24 × 24 box. */
  readonly action?: {
    readonly label: Message;
    readonly icon: string;
    appliesTo(state: State): boolean;
    move(state: State, random: Random): Move;
  };
}

/** How results are ranked and summed up. */
interface Scoring<State> {
  /** A stored key, of letters, digits and hyphens, for the plays that this one ranks with. */
  variantOf(state: State): string;
  /** Must answer for any key, since one may come from a backup. */
  variant(key: string): Variant;
  /** True for a start that is always the same, such as the English central game, and not dealt afresh. */
  isFixedStart?(state: State): boolean;
  readonly stats: readonly Stat<State>[];
}

/** What a player reads around the board. */
export interface Display<State, GameEvent> {
  /** The line that teaches the gesture, shown until the player's first move. */
  readonly lesson: Message;
  /** What the player is to do, in a few words, shown before the first move: "Leave one peg". */
  goal(state: State): string;
  readouts(state: State, time: Time): readonly Readout[];
  /** A few words on how far the play has got: "26 left", "Level 4". */
  progress(state: State): string;
  /** `best` is of the player's best result in this variant, if they have one. */
  narrate(events: readonly GameEvent[], state: State, best?: Facts): Narration | undefined;
  /** The words on the result card of a finished play. */
  ending(state: State): { readonly title: string; readonly text: string };
  thumbnail(state: State): Thumbnail;
}

/** Exported as `game` by a game's `game.ts`: all that the app knows of it, apart from its view and its worker half. */
export interface Game<State = unknown, GameEvent = unknown, Gesture = unknown> {
  readonly rules: Rules<State, GameEvent>;
  /** Every released edition before today's, oldest first. They share its state and events, and so its view. */
  readonly earlierRules?: readonly Rules<State, GameEvent>[];
  /** Ordinary deals are made on the page, so that a first board waits for no worker. */
  readonly dealer: Pick<Dealer, 'deal'>;
  readonly controls: Controls<State, GameEvent, Gesture>;
  readonly menu: Menu;
  readonly flow: Flow<State>;
  readonly scoring: Scoring<State>;
  readonly display: Display<State, GameEvent>;
  /** What the coach offers beyond hints, so that a screen can show it without starting the worker. */
  readonly coaching: readonly ('par' | 'outlook' | 'rewind' | 'review')[];
}

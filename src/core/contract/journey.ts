import type { Point } from '../cell';
import type { Message } from './message';
import type { Prefs } from './options';
import type { Move, Setup } from './rules';

export const STOPS_IN_REGION = 10;
export const REGIONS = ['meadows', 'coast', 'forest', 'desert', 'mountains', 'city'] as const;
export type Region = (typeof REGIONS)[number];

/** The number of the last stop that is shipped. Past it the regions come round again, with stops made on the device. */
export const TERMINUS = REGIONS.length * STOPS_IN_REGION;

/** How many regions come before that of a stop, whose number is from 1. */
export const regionsBefore = (number: number): number => Math.floor((number - 1) / STOPS_IN_REGION);

export const regionOf = (number: number): Region => REGIONS[regionsBefore(number) % REGIONS.length];

/** How many times the line has passed through all the regions before a stop. */
export const lapOf = (number: number): number => Math.floor((number - 1) / TERMINUS);

/**
 * A small set position with one goal. The goal is part of the setup, so the rules judge it and the coach aims at it.
 */
export interface Stop {
  /** Stored with each play, so it outlives the stop's number. Letters, digits and hyphens. */
  readonly id: string;
  readonly setup: Setup;
  /** The scores that earn two stars and three, under the setup's `Variant`. Any win earns one. */
  readonly marks: readonly number[];
  /** Earns three stars. Each item is one turn: its moves, with spaces between. */
  readonly line: readonly string[];
  /** True only where it is proven that no line beats the mark for three stars. */
  readonly isOptimal?: boolean;
}

export interface Lesson {
  /** At most two short sentences, true of the controls that the player has chosen. */
  readonly text: (prefs: Prefs) => string;
  /** How many turns of the stop's line the ghost finger shows. */
  readonly turns: number;
}

export type GhostTouch =
  /** A tap on a cell, or a drag from one cell to another. */
  | { readonly cell: Point; readonly to?: Point }
  | { readonly pad: string }
  /** A tap on one half of the screen. */
  | { readonly side: 'left' | 'right' }
  /** A drag across the middle of the board, in widths of the board. A flick lifts while it is still moving. */
  | { readonly stroke: Point; readonly isFlick?: boolean };

export interface Demonstration {
  /** How a finger makes the moves, in order. */
  readonly touches: readonly GhostTouch[];
  /** Replaces `touches`, in a game that lets the player change its controls. */
  chosenTouches?(prefs: Prefs): readonly GhostTouch[];
  /** The cells that the view points out meanwhile, as it would for a hint. */
  readonly cells: readonly Point[];
  /** The same in a sentence, for a screen reader. */
  readonly text: string;
}

/** How a play stands with one star. */
export interface StarProgress {
  /** How full its meter is, from 0 to 1. */
  readonly part: number;
  /** What it takes, as short as "1,021". */
  readonly figure?: string;
  readonly isAllowance?: boolean;
  readonly isLost?: boolean;
}

/** Exported as `journey` by a game's `journey/index.ts`, and fetched only when a stop or the map is wanted. */
export interface Journey<State = unknown> {
  /** Sixty, in order. */
  readonly stops: readonly Stop[];
  /** What each region teaches, in a few words. */
  readonly ideas: readonly Message[];
  /** By the stop's id: the first three stops have one, and so does the first of each region. */
  readonly lessons: Readonly<Record<string, Lesson | undefined>>;
  /** One for each idea that comes only past the terminus. It goes with the first stop that is made for that idea. */
  readonly laterLessons?: readonly Lesson[];
  /** The stars that a first try must earn to count as a pass, in a game whose stops cannot be lost. Otherwise one. */
  readonly starsToPass?: number;
  /** A guess at a usual player's seconds, for each turn of a stop's line and for the daily. A ride corrects it. */
  readonly seconds: { readonly turn: number; readonly daily: number };
  /** For one turn of a stop's line, from the state in which it begins. */
  demonstrate(state: State, moves: readonly Move[]): Demonstration;
  /** How much of the goal is done, from 0 to 1. */
  goalPart(state: State, start: State): number;
  /** Undefined where any win reaches the mark. */
  towardsMark(state: State, mark: number, start: State): StarProgress | undefined;
  /** A sentence: "Finish in 4 moves for the third star." */
  formatMark(state: State, mark: number, stars: 2 | 3): string;
}

// What a game says about how its moves look and sound. It is all data, so a test can read it without a page.
import type { Point } from '../../core/cell';
import type { Cue, MoveSize, SoundName } from '../../core/contract/cue';
import type { Region } from '../../core/contract/journey';
import type { Time } from '../../core/contract/rules';
import type { Pen } from '../canvas';
import type { Span } from '../timeline';

// Places are in the cells of the board's box, and times are milliseconds after the move.

/** Something painted over the pieces that fades: particles, a ring, a beam. */
export interface Effect extends Point, Span {
  readonly kind: 'effect';
  /** Paints in cell units about its place, as `part` goes from 0 to 1. */
  paint(pen: Pen, part: number): void;
}

/** Words that float up, such as points. They are as large as the move. */
export interface Float extends Point {
  readonly kind: 'float';
  readonly start: number;
  readonly text: string;
}

/** Something earned, on its way to where it is counted. Each end is a place, or the name of a counter. */
export interface Flight {
  readonly kind: 'flight';
  readonly start: number;
  readonly from: Point | string;
  readonly to: Point | string;
  /** A picture, or else a spark of that colour. */
  readonly look: { readonly icon: string } | { readonly colour: string };
}

interface Sound extends Cue {
  readonly kind: 'sound';
}

interface Shake {
  readonly kind: 'shake';
  readonly start: number;
}

export type Beat = Effect | Float | Flight | Sound | Shake;

export interface Answer {
  /** Without one, as for a piece that only shifts, there is no vibration. */
  readonly size?: MoveSize;
  readonly beats: readonly Beat[];
}

export interface Danger {
  /** The board pulses and sounds each time that this changes: seconds or swaps left, or pieces placed. */
  readonly beat: number;
  readonly sound: SoundName;
  /** The counter that is running out. */
  readonly counter?: string;
}

/** Where the train in the window is. */
export interface Leg {
  /** Each leg of a play has a view of its own. */
  readonly number: number;
  /** How much of it is behind the train, from 0 to 1. */
  readonly part: number;
  /** Given if the game names it. */
  readonly region?: Region;
}

/** Exported as `choreography` by a game's `view/choreography.ts`. */
export interface Choreography<State = unknown, GameEvent = unknown> {
  /** There is at least one event, and they led from `before` to `state`. */
  answer(events: readonly GameEvent[], state: State, before: State): Answer;
  danger?(state: State, time: Time): Danger | undefined;
  /** Without one, a play is one leg, which ends at the journey's goal. */
  leg?(state: State): Leg | undefined;
}

export const sound = (name: SoundName, start = 0, rise = 0): Sound => ({ kind: 'sound', sound: name, start, rise });

export const float = ({ x, y }: Point, start: number, text: string): Float => ({ kind: 'float', x, y, start, text });

export const shake = (start: number): Shake => ({ kind: 'shake', start });

export const effect = ({ x, y }: Point, start: number, duration: number, paint: Effect['paint']): Effect => ({
  kind: 'effect',
  x,
  y,
  start,
  duration,
  paint,
});

const MOST_FLIGHTS = 6;
const FLIGHT_GAP = 55;

/** One after another, from each place. More than a few would cost frames and say no more. */
export const flights = (
  places: readonly Flight['from'][],
  to: Flight['to'],
  start: number,
  look: Flight['look'],
): Flight[] =>
  places
    .slice(0, MOST_FLIGHTS)
    .map((from, index) => ({ kind: 'flight', from, to, look, start: start + index * FLIGHT_GAP }));

import type { Point } from '../cell';
import type { Move } from './rules';
import type { SoundName } from './cue';
import type { Prefs } from './options';

/** One finger or the mouse. Every press is followed by a lift or a cancel; fingers may overlap. */
export interface TouchInput {
  readonly kind: 'press' | 'drag' | 'lift' | 'cancel';
  readonly finger: number;
  /** In cell units. A touch may begin or end off the board. */
  readonly from: Point;
  readonly at: Point;
  /** The same travel in CSS pixels, for thresholds that suit a thumb whatever the cell's size. */
  readonly travel: Point;
  /** True once the finger has gone further than a tap may drift. */
  readonly strayed: boolean;
  /** The half of the screen on which it began. */
  readonly side: 'left' | 'right';
}

/**
 * One step of a pan or a pinch, in CSS pixels. It changes only what is in view, so it skips the controls: an element
 * marked `data-panzoom` gets it as the detail of a `panzoom` event, and the touches that made it are cancelled. Two
 * fingers always move such an element, and one finger does while the mark is `swipe`.
 */
export interface PanZoom {
  readonly by: Point;
  readonly scale: number;
  readonly centre: Point;
  /** True while two fingers are down, when more zooming may follow. */
  readonly isPinching: boolean;
}

export type Input<GameEvent = unknown> =
  | TouchInput
  /** A cell's button, activated by keyboard or screen reader. */
  | { readonly kind: 'activate'; readonly cell: Point }
  /** One of `Controls.keys`, without auto-repeat. Inside a grid, arrows move the focus, and arrive only with Shift. */
  | { readonly kind: 'key'; readonly key: string; readonly down: boolean; readonly cell: Point | undefined }
  /** A button on the screen, or a gamepad's if it is physical. */
  | { readonly kind: 'pad'; readonly pad: string; readonly down: boolean; readonly isPhysical?: boolean }
  /** The rules have moved on, by the player's move or by themselves. Moves in the answer are ignored. */
  | { readonly kind: 'step'; readonly events: readonly GameEvent[] }
  /** The time given by `Controls.wakeAt` has come. */
  | { readonly kind: 'wake' };

export type ButtonInput = Extract<Input, { kind: 'key' | 'pad' }>;

export interface Reaction<GestureState> {
  readonly gesture: GestureState;
  /** Played in order; illegal ones are skipped. */
  readonly moves?: readonly Move[];
  /** For the status line, such as "Group of 9: +49". */
  readonly say?: string;
  /** For what makes no move, such as picking a piece up. */
  readonly sound?: SoundName;
}

export interface InputContext<State> {
  readonly state: State;
  readonly prefs: Prefs;
  /** Real milliseconds, from an arbitrary start. */
  readonly now: number;
}

/** An on-screen button that acts on press and may be held. */
export interface Pad {
  readonly id: string;
  readonly label: string;
  /** SVG path data, stroked in a 24 × 24 box. */
  readonly icon: string;
  readonly primary?: boolean;
  /** Its cell in the grid under thumb 0 or 1. Pads with none make one row. */
  readonly place?: Point & { readonly thumb: number };
}

/** The face buttons go by compass point, since makers letter them differently. */
export type GamepadButton = 'left' | 'right' | 'up' | 'down' | 'north' | 'east' | 'south' | 'west' | 'shoulder';

/** The id of the pad that each button presses, whether or not that pad is on show. */
export type GamepadMap = Readonly<Partial<Record<GamepadButton, string>>>;

/**
 * Turns input into moves, purely. The gesture state is what the hand is in the middle of (a lifted peg, a previewed group): the
 * view draws it and it is never saved. It returns to `idle` on undo, redo and pause.
 */
export interface Controls<State = unknown, GameEvent = unknown, GestureState = unknown> {
  readonly idle: GestureState;
  /**
   * The keys that this game takes. A `KeyboardEvent.key`, with letters in lower case, goes by what the key types, and
   * `Shift+ArrowUp` needs Shift. `KeyZ` goes by place, and so does any `KeyboardEvent.code` with its label: `Semicolon:m`.
   */
  readonly keys: readonly string[];
  /** Replaces `keys`, in a game that lets the player choose them. */
  chosenKeys?(prefs: Prefs): readonly string[];
  readonly gamepad?: GamepadMap;
  read(gesture: GestureState, input: Input<GameEvent>, context: InputContext<State>): Reaction<GestureState>;
  /** Whether this button repeats while it is held. If so, one that is already down acts when play starts or resumes. */
  repeats?(button: ButtonInput, prefs: Prefs): boolean;
  /** The real time at which a held button next repeats, or Infinity. */
  wakeAt?(gesture: GestureState): number;
  pads?(state: State, prefs: Prefs): readonly Pad[];
}

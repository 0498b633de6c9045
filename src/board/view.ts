import type { Point } from '../core/cell';
import type { Hint } from '../core/contract/coach';
import type { Prefs } from '../core/contract/options';
import type { Readout } from '../core/contract/game';

/** All that a view draws. Unchanged parts keep their identity from one scene to the next. */
export interface Scene<State = unknown, GameEvent = unknown, GestureState = unknown> {
  readonly state: State;
  /** How the last scene's state became this one. Empty for a jump (load, undo, seek) and when the state is the same. */
  readonly events: readonly GameEvent[];
  readonly gesture: GestureState;
  readonly hint: Hint | undefined;
  /** The game's options, with `theme`, and `clear`, which asks for bold numerals, no scenery, thick outlines and strong hints. */
  readonly prefs: Prefs;
  /** The address of a square picture: the player's own photo, or a poster. */
  readonly photo: string | undefined;
  readonly readouts: readonly Readout[];
  /** The board keeps its place and name while paused, but may veil its pieces. */
  readonly paused: boolean;
}

export interface BoardView<State = unknown, GameEvent = unknown, GestureState = unknown> {
  show(scene: Scene<State, GameEvent, GestureState>): void;
  /** A place on the screen, in cell units. */
  locate(client: Point): Point;
  /** A cell's box on the screen, for marks, in a view that has no grid of buttons to measure. */
  boxOf?(cell: Point): DOMRect;
  /** Stops timers and observers. The shell removes the elements. */
  destroy?(): void;
}

/** Exported as `view` by a game's `view/index.ts`. */
export interface View<State = unknown, GameEvent = unknown, GestureState = unknown> {
  /** True if it draws the readouts itself, to leave a tall board the room above it. */
  readonly drawsReadouts?: boolean;
  /** Called once a play, just before the first `show`. The host is a size container holding all the free room. */
  mount(host: HTMLElement, state: State, opening: string | undefined): BoardView<State, GameEvent, GestureState>;
}

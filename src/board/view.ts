import type { Point } from '../core/cell';
import type { Annotation, Hint } from '../core/contract/coach';
import type { Readout } from '../core/contract/game';
import type { Demonstration } from '../core/contract/journey';
import type { Prefs } from '../core/contract/options';
import type { Time } from '../core/contract/rules';
import type { Box } from './box';
import type { Stage } from './stage';

/** All that a view draws. Unchanged parts keep their identity from one scene to the next. */
export interface Scene<State = unknown, GameEvent = unknown, GestureState = unknown> {
  readonly state: State;
  /** How the last scene's state became this one. Empty for a jump (load, undo, seek) and when the state is the same. */
  readonly events: readonly GameEvent[];
  /** The play's clock. */
  readonly time: Time;
  /** How fast things move: 1 in play, more in a quick replay, and 0 to hold an instant. */
  readonly rate: number;
  readonly gesture: GestureState;
  readonly hint: Hint | undefined;
  /** What the coach has drawn on the board, apart from a hint. */
  readonly annotations: readonly Annotation[];
  /** What the ghost finger shows. */
  readonly demonstration: Demonstration | undefined;
  /** The game's options, with `theme`, `hand`, and `clear`, which asks for bold numerals, no scenery, thick outlines and strong hints. */
  readonly prefs: Prefs;
  /** The address of a square picture: the player's own photo, or one from the scenery. It may come after the board. */
  readonly photo: string | undefined;
  readonly readouts: readonly Readout[];
  /** The board keeps its place and name while paused, but may veil its pieces. */
  readonly paused: boolean;
}

export interface BoardView<State = unknown, GameEvent = unknown, GestureState = unknown> {
  readonly box: Box;
  show(scene: Scene<State, GameEvent, GestureState>): void;
  /** Replaces the box's own. */
  readonly locate?: (client: Point) => Point;
  /** Where in the box a cell is drawn, if not at its own column and row. */
  readonly placeOf?: (cell: Point) => Point;
  /** The hinted move as the overlay draws it, unless the pieces show it themselves. */
  hintArrow?(scene: Scene<State, GameEvent, GestureState>): Annotation | undefined;
}

/** Exported as `view` by a game's `view/index.ts`. */
export interface View<State = unknown, GameEvent = unknown, GestureState = unknown> {
  /** True if it draws the readouts itself, to leave a tall board the room above it. */
  readonly drawsReadouts?: boolean;
  /**
   * Called once a play, just before the first `show`. It builds the board in the stage's host.
   * With an `opening` the board deals itself in. That is how the dealer made the deal, or empty if it did not say.
   */
  mount(stage: Stage, state: State, opening: string | undefined): BoardView<State, GameEvent, GestureState>;
}

import { Timer, type Clock } from '../clock';
import type { ButtonInput, Controls, Input, Reaction } from '../contract/controls';
import type { Prefs } from '../contract/options';

const idOf = (button: ButtonInput): string =>
  button.kind === 'key' ? `key ${button.key}` : `${button.isPhysical ? 'gamepad' : 'pad'} ${button.pad}`;

/** Holds a game's gesture state between inputs, and wakes its controls for a held button. */
export class InputController {
  gesture: unknown;
  readonly #controls: Controls;
  readonly #clock: Clock;
  readonly #timer: Timer;
  readonly #wake: () => void;
  /** The buttons that are down, oldest first. A reset keeps them, since the hand has not moved. */
  readonly #down = new Map<string, ButtonInput>();

  constructor(controls: Controls, clock: Clock, wake: () => void) {
    this.gesture = controls.idle;
    this.#controls = controls;
    this.#clock = clock;
    this.#timer = new Timer(clock);
    this.#wake = wake;
  }

  read(input: Input, state: unknown, prefs: Prefs): Reaction<unknown> {
    const now = this.#clock.now();
    const reaction = this.#controls.read(this.gesture, input, { state, prefs, now });
    this.gesture = reaction.gesture;
    this.#timer.set((this.#controls.wakeAt?.(this.gesture) ?? Infinity) - now, this.#wake);
    return reaction;
  }

  /** Takes every input, even one that comes while the play takes no moves. */
  track(input: Input): void {
    if (input.kind !== 'key' && input.kind !== 'pad') return;
    this.#down.delete(idOf(input));
    if (input.down) this.#down.set(idOf(input), input);
  }

  /** The presses of the buttons that are still down, and that repeat. */
  heldRepeats(prefs: Prefs): ButtonInput[] {
    return [...this.#down.values()].filter((button) => this.#controls.repeats?.(button, prefs));
  }

  reset(): void {
    this.gesture = this.#controls.idle;
    this.#timer.clear();
  }
}

import { Timer, type Clock } from '../clock';
import type { Controls, Input, Reaction } from '../contract/controls';
import type { Prefs } from '../contract/options';

/** Holds a game's gesture state between inputs, and wakes its controls for a held button. */
export class InputController {
  gesture: unknown;
  readonly #controls: Controls;
  readonly #clock: Clock;
  readonly #timer: Timer;
  readonly #wake: () => void;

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

  reset(): void {
    this.gesture = this.#controls.idle;
    this.#timer.clear();
  }
}

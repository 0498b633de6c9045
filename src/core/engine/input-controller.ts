import { Alarm, type Clock } from '../clock';
import type { Controls, Input, Reaction } from '../contract/controls';
import type { Prefs } from '../contract/options';

/** Holds a game's grip between inputs, and wakes its controls for a held button. */
export class Hands {
  grip: unknown;
  readonly #controls: Controls;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  readonly #wake: () => void;

  constructor(controls: Controls, clock: Clock, wake: () => void) {
    this.grip = controls.idle;
    this.#controls = controls;
    this.#clock = clock;
    this.#alarm = new Alarm(clock);
    this.#wake = wake;
  }

  read(input: Input, state: unknown, prefs: Prefs): Reaction<unknown> {
    const now = this.#clock.now();
    const reaction = this.#controls.read(this.grip, input, { state, prefs, now });
    this.grip = reaction.grip;
    this.#alarm.set((this.#controls.wakeAt?.(this.grip) ?? Infinity) - now, this.#wake);
    return reaction;
  }

  letGo(): void {
    this.grip = this.#controls.idle;
    this.#alarm.clear();
  }
}

// Moves that are shown and not made: a replay, the coach playing on, or a line in a review.
import { signal } from '@preact/signals';
import type { Clock } from '../../core/clock';
import type { Hint } from '../../core/contract/coach';
import type { Game } from '../../core/contract/game';
import type { PlayData } from '../../core/engine/play';
import type { Recording } from '../../core/engine/recording';
import type { ControllerHost } from './play-controller';
import { PlayController } from './play-controller';

/** Nobody wants to watch someone think. */
const LONGEST_WAIT_MS = 900;
/** A first move is made at time 0, but the deal deserves a look. */
const OPENING_WAIT_MS = 600;

/** A controller whose clock is stopped, which only a playback or a second try moves on. */
export function stoppedController(host: ControllerHost, game: Game, data: PlayData): PlayController {
  const controller = new PlayController(game, data, { ...host, isClockStopped: true });
  controller.isLocked = true;
  return controller;
}

/** Runs one script at a time on a controller, at a speed that the board's animations share. */
export class Playback {
  readonly controller: PlayController;
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly #clock: Clock;
  #running = new AbortController();

  constructor(controller: PlayController, clock: Clock) {
    this.controller = controller;
    this.#clock = clock;
  }

  /** Aborted when the present script is stopped. */
  get signal(): AbortSignal {
    return this.#running.signal;
  }

  setSpeed(speed: number): void {
    if (speed === this.speed.peek()) return;
    this.speed.value = speed;
    this.controller.rate = speed;
    this.controller.refresh();
  }

  /** Takes the place of any other script. It never settles if it is stopped. */
  async play(script: () => Promise<void>): Promise<void> {
    this.stop();
    this.isPlaying.value = true;
    await script().finally(() => (this.isPlaying.value = false));
  }

  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.isPlaying.value = false;
  }

  /** `ms` is at normal speed. It never settles if the script is stopped meanwhile. */
  wait(ms: number): Promise<void> {
    const { signal } = this;
    return new Promise((done) => this.#clock.after(ms / this.speed.peek(), () => signal.aborted || done()));
  }

  show(data: PlayData, events: readonly unknown[] = [], hint?: Hint): void {
    this.controller.jump(data, events);
    if (hint?.moves.length) this.controller.point(hint);
  }
}

/** A script that shows the rest of a recording, less its long pauses. */
export async function replayFrom(recording: Recording, playback: Playback): Promise<void> {
  while (!recording.isAtEnd) {
    const isAtStart = recording.snapshot === recording.turns[0];
    const gap = isAtStart ? OPENING_WAIT_MS : recording.nextAt - recording.snapshot.time;
    await playback.wait(Math.min(LONGEST_WAIT_MS, gap));
    const events = recording.tick();
    playback.show(recording.data, events);
  }
}

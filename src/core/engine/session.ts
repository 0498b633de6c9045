import { Timer, type Clock } from '../clock';
import type { Game } from '../contract/game';
import type { Play } from './play';
import { isOver } from './replay';
import type { Move, Step, Time } from '../contract/rules';

/** How late a timer may be before the rest counts as a stall, which nobody should lose to. */
const LATEST = 120;

/** With no move for this long, the player has put the game down, and its clock waits for their next. */
export const LONGEST_THOUGHT = 60_000;

/** `idle` carries on at the next move; `paused` waits for Start or Resume. */
export type Phase = 'running' | 'idle' | 'paused' | 'ended';

export interface SessionListener {
  step(step: Step<unknown, unknown>): void;
  /** The timer has moved the play on, and any steps have been reported. */
  tick(): void;
}

/** Runs a play against the real clock, with one timer for every scheduled tick and visible clock. */
export class Session {
  phase: Phase = 'idle';
  readonly #game: Game;
  readonly #play: Play;
  readonly #clock: Clock;
  readonly #listener: SessionListener;
  readonly #timer: Timer;
  /** Time then passes only while the rules are working out a move. */
  readonly #isClockStopped: boolean;
  /** The real time at which the play's clock read 0, allowing for pauses and stalls. */
  #origin = 0;
  #due: Time = Infinity;
  /** The play's time when it last moved on, or was taken up. */
  #activeAt: Time = 0;

  constructor(game: Game, play: Play, clock: Clock, listener: SessionListener, isClockStopped = false) {
    this.#isClockStopped = isClockStopped;
    this.#game = game;
    this.#play = play;
    this.#clock = clock;
    this.#listener = listener;
    this.#timer = new Timer(clock);
    this.#halt();
  }

  get takesMoves(): boolean {
    return this.phase === 'running' || this.phase === 'idle';
  }

  /** Brings the play up to the present. */
  catchUp(): void {
    if (this.phase !== 'running') return;
    const elapsed = Math.floor(this.#clock.now() - this.#origin);
    const time = Math.min(elapsed, this.#restsAt(), this.#isClockStopped ? this.#lastTime() : this.#due + LATEST);
    this.#origin += elapsed - time;
    this.#report(this.#play.advance(time));
  }

  /** Call `catchUp` first, so that the move is chosen against the board as it stands. */
  move(move: Move): void {
    const steps = this.takesMoves ? this.#play.move(move) : [];
    if (steps.length > 0 && this.phase === 'idle') this.#run();
    this.#report(steps);
  }

  rewind(cursor: number): void {
    this.#play.rewind(cursor);
    this.#afterJump();
  }

  redo(): void {
    const steps = this.#play.redo();
    this.#afterJump();
    this.#report(steps);
  }

  /** Runs every tick of a finale at once, each at its own time, so the result is the one that waiting would give. */
  skipFinale(): void {
    const { flow, rules } = this.#game;
    while (flow.isFinale?.(this.#play.snapshot.state)) {
      this.#report(this.#play.advance(rules.wakeAt(this.#play.snapshot.state)));
    }
  }

  /** Stops the clock, for a pause or because the page is hidden. */
  stop(): void {
    this.catchUp();
    this.#halt();
  }

  resume(): void {
    if (this.takesMoves || this.phase === 'paused') this.#run();
  }

  /** For when the play comes into view: a cascade that was cut short goes on without waiting for a move. */
  onVisible(): void {
    if (this.phase === 'idle' && this.#game.rules.wakeAt(this.#play.snapshot.state) < Infinity) this.#run();
  }

  /** For when the play has been replaced. */
  reset(): void {
    this.#halt();
  }

  #lastTime(): Time {
    const { state, time } = this.#play.snapshot;
    return this.#game.flow.busy?.(state) ? this.#due : time;
  }

  #restsAt(): Time {
    const isWaiting = this.#game.rules.wakeAt(this.#play.snapshot.state) === Infinity;
    return isWaiting ? this.#activeAt + LONGEST_THOUGHT : Infinity;
  }

  #afterJump(): void {
    const wasStill = this.phase === 'paused' || this.phase === 'idle';
    this.#halt();
    if (wasStill) this.onVisible();
    else this.resume();
  }

  #run(): void {
    if (this.phase !== 'running') this.#origin = this.#clock.now() - this.#play.snapshot.time;
    this.phase = 'running';
    this.#activeAt = this.#play.snapshot.time;
    this.#schedule();
  }

  #halt(): void {
    const { state } = this.#play.snapshot;
    this.#timer.clear();
    if (isOver(this.#game.rules, state)) this.phase = 'ended';
    else this.phase = !this.#isClockStopped && this.#game.flow.pauses?.(state) ? 'paused' : 'idle';
  }

  #report(steps: readonly Step<unknown, unknown>[]): void {
    if (steps.length > 0) this.#activeAt = this.#play.snapshot.time;
    if (isOver(this.#game.rules, this.#play.snapshot.state)) this.#halt();
    else if (this.phase === 'running') this.#schedule();
    for (const step of steps) this.#listener.step(step);
  }

  #schedule(): void {
    const { state, time } = this.#play.snapshot;
    const ticks = this.#game.display.readouts(state, time).map((readout) => readout.until ?? Infinity);
    this.#due = Math.min(this.#game.rules.wakeAt(state), ...ticks);
    const isStopped = this.#isClockStopped && !this.#game.flow.busy?.(state);
    if (isStopped || this.#due > this.#restsAt()) return this.#timer.clear();
    this.#timer.set(this.#origin + this.#due - this.#clock.now(), () => {
      this.catchUp();
      this.#listener.tick();
    });
  }
}

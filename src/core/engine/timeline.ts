import { advance, begin, follow, type MoveHistory, type Snapshot, type OnStep } from './replay';
import { unwrap } from '../result';
import type { Rules, Time } from '../contract/rules';

const isAfter = (a: Snapshot, b: Snapshot): boolean => a.cursor > b.cursor || a.time > b.time;

/** A finished log that can be watched: happening by happening, turn by turn, or from any turn. */
export class Timeline {
  /** The start, the end of each turn, and the end. */
  readonly stops: readonly Snapshot[];
  snapshot: Snapshot;
  /** The last stop reached. */
  stop = 0;
  readonly #rules: Rules;
  readonly #line: MoveHistory;

  constructor(rules: Rules, line: MoveHistory) {
    this.#rules = rules;
    this.#line = line;
    this.snapshot = unwrap(begin(rules, line.setup));
    const stops = [this.snapshot];
    const note = (snapshot: Snapshot): void => {
      if (isAfter(snapshot, stops[stops.length - 1])) stops.push(advance(rules, snapshot, snapshot.time));
    };
    let last = this.snapshot;
    const onStep: OnStep<unknown, unknown> = (step, snapshot) => {
      last = snapshot;
      if (step.endsTurn) note(snapshot);
    };
    unwrap(follow(rules, this.snapshot, line.log, line, onStep));
    note(last);
    this.stops = stops;
  }

  get isAtEnd(): boolean {
    return this.stop === this.stops.length - 1;
  }

  /** The play so far, to go on from. */
  get lineSoFar(): MoveHistory {
    const { cursor, time } = this.snapshot;
    return { setup: this.#line.setup, log: this.#line.log.slice(0, cursor), cursor, time };
  }

  /** When the next move or appointment falls. */
  get nextAt(): Time {
    return Math.min(this.#rules.wakeAt(this.snapshot.state), this.#nextMoveAt, this.#line.time);
  }

  get #nextMoveAt(): Time {
    return this.snapshot.cursor < this.#line.cursor ? this.#line.log[this.snapshot.cursor].at : Infinity;
  }

  seek(stop: number): void {
    this.stop = Math.max(0, Math.min(this.stops.length - 1, stop));
    this.snapshot = this.stops[this.stop];
  }

  /** Goes on to the next move or appointment, and returns its events. */
  tick(): unknown[] {
    return this.#goTo({ time: this.nextAt, cursor: Math.min(this.#line.cursor, this.snapshot.cursor + 1) });
  }

  /** Goes on to the next stop, and returns the events on the way. */
  step(): unknown[] {
    return this.isAtEnd ? [] : this.#goTo(this.stops[this.stop + 1]);
  }

  #goTo(until: Pick<Snapshot, 'time' | 'cursor'>): unknown[] {
    const events: unknown[] = [];
    this.snapshot = unwrap(
      follow(this.#rules, this.snapshot, this.#line.log, until, (step) => events.push(...step.events)),
    );
    while (!this.isAtEnd && !isAfter(this.stops[this.stop + 1], this.snapshot)) this.stop++;
    return events;
  }
}

import { advance, begin, follow, type Line, type Moment, type OnStep } from './replay';
import { unwrap } from '../result';
import type { Rules, Time } from '../contract/rules';

const isAfter = (a: Moment, b: Moment): boolean => a.cursor > b.cursor || a.time > b.time;

/** A finished log that can be watched: happening by happening, turn by turn, or from any turn. */
export class Timeline {
  /** The start, the end of each turn, and the end. */
  readonly stops: readonly Moment[];
  moment: Moment;
  /** The last stop reached. */
  stop = 0;
  readonly #rules: Rules;
  readonly #line: Line;

  constructor(rules: Rules, line: Line) {
    this.#rules = rules;
    this.#line = line;
    this.moment = unwrap(begin(rules, line.setup));
    const stops = [this.moment];
    const note = (moment: Moment): void => {
      if (isAfter(moment, stops[stops.length - 1])) stops.push(advance(rules, moment, moment.time));
    };
    let last = this.moment;
    const onStep: OnStep<unknown, unknown> = (step, moment) => {
      last = moment;
      if (step.endsTurn) note(moment);
    };
    unwrap(follow(rules, this.moment, line.log, line, onStep));
    note(last);
    this.stops = stops;
  }

  get isAtEnd(): boolean {
    return this.stop === this.stops.length - 1;
  }

  /** The play so far, to go on from. */
  get lineSoFar(): Line {
    const { cursor, time } = this.moment;
    return { setup: this.#line.setup, log: this.#line.log.slice(0, cursor), cursor, time };
  }

  /** When the next move or appointment falls. */
  get nextAt(): Time {
    return Math.min(this.#rules.wakeAt(this.moment.state), this.#nextMoveAt, this.#line.time);
  }

  get #nextMoveAt(): Time {
    return this.moment.cursor < this.#line.cursor ? this.#line.log[this.moment.cursor].at : Infinity;
  }

  seek(stop: number): void {
    this.stop = Math.max(0, Math.min(this.stops.length - 1, stop));
    this.moment = this.stops[this.stop];
  }

  /** Goes on to the next move or appointment, and returns its events. */
  tick(): unknown[] {
    return this.#goTo({ time: this.nextAt, cursor: Math.min(this.#line.cursor, this.moment.cursor + 1) });
  }

  /** Goes on to the next stop, and returns the events on the way. */
  step(): unknown[] {
    return this.isAtEnd ? [] : this.#goTo(this.stops[this.stop + 1]);
  }

  #goTo(until: Pick<Moment, 'time' | 'cursor'>): unknown[] {
    const events: unknown[] = [];
    this.moment = unwrap(
      follow(this.#rules, this.moment, this.#line.log, until, (step) => events.push(...step.events)),
    );
    while (!this.isAtEnd && !isAfter(this.stops[this.stop + 1], this.moment)) this.stop++;
    return events;
  }
}

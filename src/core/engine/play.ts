import type { Entry } from './log';
import { advance, begin, follow, type Line, type Moment, makeMove, type OnStep } from './replay';
import { unwrap } from '../result';
import type { Move, Rules, Setup, Step, Time } from '../contract/rules';

/** A setup and its moves, with undo and redo. It knows no real clock: time passes when it is told to. */
export class Play<State = unknown, Event = unknown> {
  readonly setup: Setup;
  readonly log: Entry[];
  moment: Moment<State>;
  readonly #rules: Rules<State, Event>;
  /** Where each turn so far began. Worked out at the first undo, so that most plays never pay for it. */
  #turns: Moment<State>[] | undefined;

  constructor(rules: Rules<State, Event>, { setup, log }: Pick<Line, 'setup' | 'log'>, moment: Moment<State>) {
    this.#rules = rules;
    this.setup = setup;
    this.log = [...log];
    this.moment = moment;
  }

  /** The moves that stand, without any that were undone. */
  get line(): Line {
    const { cursor, time } = this.moment;
    return { setup: this.setup, log: this.log.slice(0, cursor), cursor, time };
  }

  get canRedo(): boolean {
    return this.moment.cursor < this.log.length;
  }

  advance(time: Time): Step<State, Event>[] {
    const steps: Step<State, Event>[] = [];
    this.moment = advance(this.#rules, this.moment, time, this.#collectInto(steps));
    return steps;
  }

  /** No steps if the move is illegal. */
  move(move: Move): Step<State, Event>[] {
    const steps: Step<State, Event>[] = [];
    const next = makeMove(this.#rules, this.moment, move, this.#collectInto(steps));
    if (!next) return steps;
    this.log.length = this.moment.cursor;
    this.log.push({ move, at: this.moment.time });
    this.moment = next;
    return steps;
  }

  /** Goes back, clock and all, to the last turn that began at or before that many moves. */
  rewind(cursor: number): void {
    const turns = this.#knownTurns();
    while (turns.length > 1 && turns[turns.length - 1].cursor > cursor) turns.pop();
    const turn = turns[turns.length - 1];
    this.moment = advance(this.#rules, turn, turn.time);
  }

  redo(): Step<State, Event>[] {
    const steps: Step<State, Event>[] = [];
    if (this.canRedo) this.rewind(this.moment.cursor);
    while (this.canRedo && !steps.some((step) => step.endsTurn)) {
      const until = { time: this.log[this.moment.cursor].at, cursor: this.moment.cursor + 1 };
      this.moment = unwrap(follow(this.#rules, this.moment, this.log, until, this.#collectInto(steps)));
    }
    return steps;
  }

  #collectInto(steps: Step<State, Event>[]): OnStep<State, Event> {
    return (step, moment) => {
      steps.push(step);
      if (step.endsTurn) this.#turns?.push(moment);
    };
  }

  #knownTurns(): Moment<State>[] {
    if (this.#turns) return this.#turns;
    const turns = [unwrap(begin(this.#rules, this.setup))];
    const noteTurn: OnStep<State, Event> = (step, moment) => {
      if (step.endsTurn) turns.push(moment);
    };
    unwrap(follow(this.#rules, turns[0], this.log, this.moment, noteTurn));
    this.#turns = turns;
    return turns;
  }
}

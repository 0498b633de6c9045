import type { Entry, Log } from './log';
import { advance, begin, follow, type MoveHistory, type Snapshot, makeMove, type OnStep } from './replay';
import { unwrap } from '../result';
import type { Move, Rules, Setup, Step, Time } from '../contract/rules';

/** A play at one moment, as plain data that never changes. Moves past the snapshot's cursor were undone. */
export interface PlayData<State = unknown> {
  readonly setup: Setup;
  readonly log: Log;
  readonly snapshot: Snapshot<State>;
}

/** The moves that stand, without any that were undone. */
export function historyOf({ setup, log, snapshot: { cursor, time } }: PlayData): MoveHistory {
  return { setup, log: log.slice(0, cursor), cursor, time };
}

/** A setup and its moves, with undo and redo. It knows no real clock: time passes when it is told to. */
export class Play<State = unknown, GameEvent = unknown> {
  readonly setup: Setup;
  log: Entry[];
  snapshot: Snapshot<State>;
  readonly #rules: Rules<State, GameEvent>;
  /** Where each turn so far began. Worked out at the first undo, so that most plays never pay for it. */
  #turns: Snapshot<State>[] | undefined;

  constructor(rules: Rules<State, GameEvent>, { setup, log, snapshot }: PlayData<State>) {
    this.#rules = rules;
    this.setup = setup;
    this.log = [...log];
    this.snapshot = snapshot;
  }

  get data(): PlayData<State> {
    return { setup: this.setup, log: [...this.log], snapshot: this.snapshot };
  }

  get history(): MoveHistory {
    return historyOf(this);
  }

  get canRedo(): boolean {
    return this.snapshot.cursor < this.log.length;
  }

  /** Becomes another play of the same setup. */
  load({ log, snapshot }: PlayData<State>): void {
    this.log = [...log];
    this.snapshot = snapshot;
    this.#turns = undefined;
  }

  advance(time: Time): Step<State, GameEvent>[] {
    const steps: Step<State, GameEvent>[] = [];
    this.snapshot = advance(this.#rules, this.snapshot, time, this.#collectInto(steps));
    return steps;
  }

  /** No steps if the move is illegal. */
  move(move: Move): Step<State, GameEvent>[] {
    const steps: Step<State, GameEvent>[] = [];
    const next = makeMove(this.#rules, this.snapshot, move, this.#collectInto(steps));
    if (!next) return steps;
    this.log.length = this.snapshot.cursor;
    this.log.push({ move, at: this.snapshot.time });
    this.snapshot = next;
    return steps;
  }

  /** Goes back, clock and all, to the last turn that began at or before that many moves. */
  rewind(cursor: number): void {
    const turns = this.#knownTurns();
    while (turns.length > 1 && turns[turns.length - 1].cursor > cursor) turns.pop();
    const turn = turns[turns.length - 1];
    this.snapshot = advance(this.#rules, turn, turn.time);
  }

  redo(): Step<State, GameEvent>[] {
    const steps: Step<State, GameEvent>[] = [];
    if (this.canRedo) this.rewind(this.snapshot.cursor);
    while (this.canRedo && !steps.some((step) => step.endsTurn)) {
      const until = { time: this.log[this.snapshot.cursor].at, cursor: this.snapshot.cursor + 1 };
      this.snapshot = unwrap(follow(this.#rules, this.snapshot, this.log, until, this.#collectInto(steps)));
    }
    return steps;
  }

  #collectInto(steps: Step<State, GameEvent>[]): OnStep<State, GameEvent> {
    return (step, snapshot) => {
      steps.push(step);
      if (step.endsTurn) this.#turns?.push(snapshot);
    };
  }

  #knownTurns(): Snapshot<State>[] {
    if (this.#turns) return this.#turns;
    const turns = [unwrap(begin(this.#rules, this.setup))];
    const noteTurn: OnStep<State, GameEvent> = (step, snapshot) => {
      if (step.endsTurn) turns.push(snapshot);
    };
    unwrap(follow(this.#rules, turns[0], this.log, this.snapshot, noteTurn));
    this.#turns = turns;
    return turns;
  }
}

export const startPlay = <State, GameEvent>(rules: Rules<State, GameEvent>, setup: Setup): Play<State, GameEvent> =>
  new Play(rules, { setup, log: [], snapshot: unwrap(begin(rules, setup)) });

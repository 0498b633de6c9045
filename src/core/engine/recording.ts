import { finish, type Search } from '../contract/coach';
import type { Move, Rules, Time } from '../contract/rules';
import { unwrap } from '../result';
import type { PlayData } from './play';
import { advance, begin, follow, type MoveHistory, type OnStep, replaying, type Snapshot } from './replay';

const isAfter = (a: Snapshot, b: Snapshot): boolean => a.cursor > b.cursor || a.time > b.time;

/** The start, the end of each turn, and the end. */
export function* turnsOf(rules: Rules, history: MoveHistory): Search<Snapshot[]> {
  let last = unwrap(begin(rules, history.setup));
  const turns = [last];
  const addTurn = (snapshot: Snapshot): void => {
    if (isAfter(snapshot, turns[turns.length - 1])) turns.push(advance(rules, snapshot, snapshot.time));
  };
  const onStep: OnStep<unknown, unknown> = (step, snapshot) => {
    last = snapshot;
    if (step.endsTurn) addTurn(snapshot);
  };
  unwrap(yield* replaying(rules, history, onStep));
  addTurn(last);
  return turns;
}

/** A finished log that can be watched: tick by tick, turn by turn, or from any turn. */
export class Recording {
  readonly turns: readonly Snapshot[];
  snapshot: Snapshot;
  /** The index in `turns` of the last one reached. */
  turn = 0;
  readonly #rules: Rules;
  readonly #history: MoveHistory;

  /** `turns` may be given where `turnsOf` has been run a slice at a time. */
  constructor(rules: Rules, history: MoveHistory, turns = finish(turnsOf(rules, history))) {
    this.#rules = rules;
    this.#history = history;
    this.turns = turns;
    this.snapshot = turns[0];
  }

  get isAtEnd(): boolean {
    return this.turn === this.turns.length - 1;
  }

  /** The play so far, to go on from. */
  get historySoFar(): MoveHistory {
    const { cursor, time } = this.snapshot;
    return { setup: this.#history.setup, log: this.#history.log.slice(0, cursor), cursor, time };
  }

  get data(): PlayData {
    const { setup, log } = this.historySoFar;
    return { setup, log, snapshot: this.snapshot };
  }

  /** The state in which each turn began, and the last; and each turn's moves, with spaces between. */
  get statesAndMoves(): [unknown[], Move[]] {
    const { turns } = this;
    const movesUpTo = ({ cursor }: Snapshot, index: number): Move =>
      this.#history.log
        .slice(turns[index].cursor, cursor)
        .map(({ move }) => move)
        .join(' ');
    return [turns.map(({ state }) => state), turns.slice(1).map(movesUpTo)];
  }

  /** When the next move or scheduled tick falls. */
  get nextAt(): Time {
    return Math.min(this.#rules.wakeAt(this.snapshot.state), this.#nextMoveAt, this.#history.time);
  }

  get #nextMoveAt(): Time {
    return this.snapshot.cursor < this.#history.cursor ? this.#history.log[this.snapshot.cursor].at : Infinity;
  }

  seek(turn: number): void {
    this.turn = Math.max(0, Math.min(this.turns.length - 1, turn));
    this.snapshot = this.turns[this.turn];
  }

  /** Goes on to the next move or scheduled tick, and returns its events. */
  tick(): unknown[] {
    return this.#goTo({ time: this.nextAt, cursor: Math.min(this.#history.cursor, this.snapshot.cursor + 1) });
  }

  /** Goes on to the end of the turn, and returns the events on the way. */
  step(): unknown[] {
    return this.isAtEnd ? [] : this.#goTo(this.turns[this.turn + 1]);
  }

  #goTo(until: Pick<Snapshot, 'time' | 'cursor'>): unknown[] {
    const events: unknown[] = [];
    this.snapshot = unwrap(
      follow(this.#rules, this.snapshot, this.#history.log, until, (step) => events.push(...step.events)),
    );
    while (!this.isAtEnd && !isAfter(this.turns[this.turn + 1], this.snapshot)) this.turn++;
    return events;
  }
}

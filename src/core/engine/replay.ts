import { finish, type Search } from '../contract/coach';
import type { Log } from './log';
import { excerpt, ok, type Result, err, unwrap } from '../result';
import type { Move, Rules, Setup, Step, Time } from '../contract/rules';

/** A play as it stands after `cursor` moves, and every scheduled tick up to `time`. */
export interface Snapshot<State = unknown> {
  readonly state: State;
  readonly time: Time;
  readonly cursor: number;
}

export type OnStep<State, GameEvent> = (step: Step<State, GameEvent>, snapshot: Snapshot<State>) => void;

export const isOver = <State>(rules: Rules<State>, state: State): boolean => rules.status(state).outcome !== 'playing';

/** Runs the scheduled ticks up to `time`. The clock stops where the play ends. */
export function advance<State, GameEvent>(
  rules: Rules<State, GameEvent>,
  from: Snapshot<State>,
  time: Time,
  onStep?: OnStep<State, GameEvent>,
): Snapshot<State> {
  let snapshot = from;
  while (!isOver(rules, snapshot.state)) {
    const due = rules.wakeAt(snapshot.state);
    if (due > time) return time > snapshot.time ? { ...snapshot, time } : snapshot;
    const step = rules.wake(snapshot.state);
    snapshot = { state: step.state, time: Math.max(due, snapshot.time), cursor: snapshot.cursor };
    onStep?.(step, snapshot);
  }
  return snapshot;
}

/** Makes a move at the snapshot's own time. Undefined if it is illegal. */
export function makeMove<State, GameEvent>(
  rules: Rules<State, GameEvent>,
  from: Snapshot<State>,
  move: Move,
  onStep?: OnStep<State, GameEvent>,
): Snapshot<State> | undefined {
  const step = isOver(rules, from.state) ? undefined : rules.play(from.state, move, from.time);
  if (!step) return undefined;
  const snapshot = { state: step.state, time: from.time, cursor: from.cursor + 1 };
  onStep?.(step, snapshot);
  return advance(rules, snapshot, snapshot.time, onStep);
}

/** Follows a log from one snapshot to a later time, making no move past that cursor. */
export function follow<State, GameEvent>(
  rules: Rules<State, GameEvent>,
  from: Snapshot<State>,
  log: Log,
  until: { readonly time: Time; readonly cursor: number },
  onStep?: OnStep<State, GameEvent>,
): Result<Snapshot<State>> {
  let snapshot = from;
  while (snapshot.cursor < until.cursor && log[snapshot.cursor].at <= until.time) {
    const { move, at } = log[snapshot.cursor];
    const next = makeMove(rules, advance(rules, snapshot, at, onStep), move, onStep);
    if (!next) return err('illegalMove', { number: snapshot.cursor + 1, move: excerpt(move) });
    snapshot = next;
  }
  return ok(advance(rules, snapshot, until.time, onStep));
}

export function begin<State>(rules: Rules<State>, setup: Setup): Result<Snapshot<State>> {
  const start = rules.start(setup);
  return start.ok ? ok(advance(rules, { state: start.value, time: 0, cursor: 0 }, 0)) : start;
}

/** All that is needed to play a game again: a setup, its moves, and how far to go. Moves past the cursor were undone. */
export interface MoveHistory {
  readonly setup: Setup;
  readonly log: Log;
  readonly cursor: number;
  readonly time: Time;
}

/** Few enough that the dearest game's take a few milliseconds. */
const MOVES_AT_ONCE = 16;

/** Replays a few moves at a time, so that a long play need not hold up a page. */
export function* replaying<State, GameEvent>(
  rules: Rules<State, GameEvent>,
  history: MoveHistory,
  onStep?: OnStep<State, GameEvent>,
): Search<Result<Snapshot<State>>> {
  const { setup, log, cursor, time } = history;
  if (cursor > log.length) return err('missingMoves');
  if ((log[cursor - 1]?.at ?? 0) > time) return err('clockStopsEarly');
  let reached = begin(rules, setup);
  for (let made = MOVES_AT_ONCE; reached.ok && made < cursor; made += MOVES_AT_ONCE) {
    reached = follow(rules, reached.value, log, { cursor: made, time: log[made - 1].at }, onStep);
    yield made / cursor;
  }
  return reached.ok ? follow(rules, reached.value, log, history, onStep) : reached;
}

export const replay = <State, GameEvent>(
  rules: Rules<State, GameEvent>,
  history: MoveHistory,
  onStep?: OnStep<State, GameEvent>,
): Result<Snapshot<State>> => finish(replaying(rules, history, onStep));

export const unplayed = (setup: Setup): MoveHistory => ({ setup, log: [], cursor: 0, time: 0 });

/** The state before each move of a turn-based play, and the one after the last. */
export function statesOf(rules: Rules, history: MoveHistory): unknown[] {
  const states = [unwrap(begin(rules, history.setup)).state];
  unwrap(replay(rules, history, (step, { cursor }) => (states[cursor] = step.state)));
  return states;
}

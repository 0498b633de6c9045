import type { Log } from './log';
import { accept, type Result, refuse } from '../result';
import type { Move, Rules, Setup, Step, Time } from '../contract/rules';
import { quoted } from '../../text/format';

/** A play as it stands after `cursor` moves, with every appointment up to `time` kept. */
export interface Moment<State = unknown> {
  readonly state: State;
  readonly time: Time;
  readonly cursor: number;
}

export type OnStep<State, Event> = (step: Step<State, Event>, moment: Moment<State>) => void;

export const isOver = <State>(rules: Rules<State>, state: State): boolean => rules.status(state).outcome !== 'playing';

/** Keeps the appointments up to `time`. The clock stops where the play ends. */
export function advance<State, Event>(
  rules: Rules<State, Event>,
  from: Moment<State>,
  time: Time,
  onStep?: OnStep<State, Event>,
): Moment<State> {
  let moment = from;
  while (!isOver(rules, moment.state)) {
    const due = rules.wakeAt(moment.state);
    if (due > time) return time > moment.time ? { ...moment, time } : moment;
    const step = rules.wake(moment.state);
    moment = { state: step.state, time: Math.max(due, moment.time), cursor: moment.cursor };
    onStep?.(step, moment);
  }
  return moment;
}

/** Makes a move at the moment's own time. Undefined if it is illegal. */
export function makeMove<State, Event>(
  rules: Rules<State, Event>,
  from: Moment<State>,
  move: Move,
  onStep?: OnStep<State, Event>,
): Moment<State> | undefined {
  const step = isOver(rules, from.state) ? undefined : rules.play(from.state, move, from.time);
  if (!step) return undefined;
  const moment = { state: step.state, time: from.time, cursor: from.cursor + 1 };
  onStep?.(step, moment);
  return advance(rules, moment, moment.time, onStep);
}

/** Follows a log from one moment to a later time, making no move past that cursor. */
export function follow<State, Event>(
  rules: Rules<State, Event>,
  from: Moment<State>,
  log: Log,
  until: { readonly time: Time; readonly cursor: number },
  onStep?: OnStep<State, Event>,
): Result<Moment<State>> {
  let moment = from;
  while (moment.cursor < until.cursor && log[moment.cursor].at <= until.time) {
    const { move, at } = log[moment.cursor];
    const next = makeMove(rules, advance(rules, moment, at, onStep), move, onStep);
    if (!next) return refuse(`Move ${moment.cursor + 1}, ${quoted(move)}, is illegal.`);
    moment = next;
  }
  return accept(advance(rules, moment, until.time, onStep));
}

export function begin<State>(rules: Rules<State>, setup: Setup): Result<Moment<State>> {
  const start = rules.start(setup);
  return start.ok ? accept(advance(rules, { state: start.value, time: 0, cursor: 0 }, 0)) : start;
}

/** All that is needed to play a game again: a setup, its moves, and how far to go. Moves past the cursor were undone. */
export interface Line {
  readonly setup: Setup;
  readonly log: Log;
  readonly cursor: number;
  readonly time: Time;
}

export function replay<State, Event>(
  rules: Rules<State, Event>,
  line: Line,
  onStep?: OnStep<State, Event>,
): Result<Moment<State>> {
  if (line.cursor > line.log.length) return refuse('Some of its moves are missing.');
  if ((line.log[line.cursor - 1]?.at ?? 0) > line.time) return refuse('Its clock stops before its last move.');
  const start = begin(rules, line.setup);
  return start.ok ? follow(rules, start.value, line.log, line, onStep) : start;
}

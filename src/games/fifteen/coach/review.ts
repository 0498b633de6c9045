import { type Mistake, type Review, type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { counted, formatCount } from '../../../text/format';
import { hintFor } from './advice';
import type { Board } from '../rules/board';
import { type FifteenEvent, readMove, pathOf } from '../rules';
import { backwards, betterOf, joined, type Plan } from './line';
import { cacheOf } from './plans';
import { bestBound, findPlan, isSmall } from './search';
import { describeRun } from '../display';

const REVIEW_MS = 6000;
/** The deal is the hardest position and gives the summary its figure, so it has a budget of its own. */
const DEAL_MS = 1500;
/** Retracing a play that is longer than this is no start for a search. */
const LONGEST_RETRACE = 500;
const MOST_MISTAKES = 3;

/** A line from each state. Going backwards, the move that was played and the line after it give each search a start. */
function* plansOf(states: readonly Board[], events: readonly FifteenEvent[], context: SolverContext): Search<Plan[]> {
  const bound = yield* within(0, 0, bestBound(states[0], context));
  const deadline = context.now() + REVIEW_MS;
  const plans: Plan[] = [];
  for (let turn = events.length; turn >= 0; turn--) {
    const played = turn < events.length ? joined(pathOf(events[turn]), plans[turn + 1].path) : undefined;
    const retraced = played && played.length < LONGEST_RETRACE ? { path: played, proven: false } : undefined;
    const kept = cacheOf(context).at(states[turn]);
    const known = kept && retraced ? betterOf(kept, retraced) : (kept ?? retraced);
    const share = turn === 0 ? DEAL_MS : (2 * (deadline - context.now())) / (turn + 1);
    const ms = isSmall(states[0]) ? Infinity : share;
    const done = 1 - (turn + 1) / states.length;
    plans[turn] = yield* within(done, done, findPlan(states[turn], { bound, ms, context }, known));
    yield done;
  }
  return plans;
}

/** Lets each state use what was found before it too, so that a lucky search does not look like a blunder. */
function reconcile(found: readonly Plan[], events: readonly FifteenEvent[]): Plan[] {
  const plans = [...found];
  events.forEach((event, turn) => {
    const path = joined(backwards(pathOf(event)), plans[turn].path);
    plans[turn + 1] = betterOf(plans[turn + 1], { path, proven: false });
  });
  return plans;
}

/** What each turn cost: the moves that it took, less the progress that it made. A shuffle is nobody's mistake. */
const lossesOf = (plans: readonly Plan[], events: readonly FifteenEvent[]): number[] =>
  events.map((event, turn) =>
    event.kind === 'run' ? event.tiles.length + plans[turn + 1].path.length - plans[turn].path.length : 0,
  );

/** The costliest turns, one at most from each unbroken spell of waste; of equals, those in the costlier spell. */
function worstTurns(losses: readonly number[]): number[] {
  const streaks: { turn: number; total: number }[] = [];
  losses.forEach((loss, turn) => {
    if (loss <= 0) return;
    if (!(losses[turn - 1] > 0)) streaks.push({ turn, total: 0 });
    const streak = streaks[streaks.length - 1];
    streak.total += loss;
    if (loss > losses[streak.turn]) streak.turn = turn;
  });
  streaks.sort((a, b) => losses[b.turn] - losses[a.turn] || b.total - a.total);
  return streaks
    .slice(0, MOST_MISTAKES)
    .map(({ turn }) => turn)
    .sort((a, b) => a - b);
}

function summarise(plans: readonly Plan[], events: readonly FifteenEvent[]): string {
  const made = events.reduce((sum, event) => sum + pathOf(event).length, 0);
  const { path, proven } = plans[0];
  const isFinished = plans[events.length].path.length === 0;
  const played = `${isFinished ? 'Solved in' : 'Stopped after'} ${counted(made, 'move')}`;
  if (isFinished && made === path.length)
    return `${played}: ${proven ? 'no way is' : 'the coach found nothing'} shorter.`;
  return `${played}. The ${proven ? 'shortest way' : 'best way found'} takes ${formatCount(path.length)}.`;
}

export function* review(states: readonly Board[], moves: readonly Move[], context: SolverContext): Search<Review> {
  const events = moves.flatMap((move, turn) => readMove(states[turn], move) ?? []);
  const plans = reconcile(yield* plansOf(states, events, context), events);
  const losses = lossesOf(plans, events);
  const mistakes = worstTurns(losses).flatMap((turn): Mistake[] => {
    const event = events[turn];
    if (event.kind !== 'run') return [];
    // So that a second try is judged against the same line.
    cacheOf(context).add(states[turn], plans[turn]);
    const about = plans[turn].proven && plans[turn + 1].proven ? '' : 'about ';
    const reason = `Sliding ${describeRun(event)} cost ${about}${counted(losses[turn], 'move')}.`;
    return [{ turn, reason, better: hintFor(states[turn], plans[turn]) }];
  });
  return {
    exact: plans.every(({ proven }) => proven),
    summary: summarise(plans, events),
    values: plans.map(({ path }) => path.length),
    mistakes,
  };
}

import { type Review, type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { type FifteenEvent, pathOf, readMove } from '../rules';
import { type Board, opposite } from '../rules/board';
import { distanceOf, type FifteenAnswers, hintFor, shownRun } from './answers';
import { betterOf, cacheOf, joined, type Plan } from './plans';
import { bestBound, findPlan, isSmall } from './search';

const REVIEW_MS = 6000;
/** The deal is the hardest position and gives the summary its figure, so it has a budget of its own. */
const DEAL_MS = 1500;
/** The rest of a play is too poor a first plan once it is longer than this. */
const LONGEST_RETRACE = 500;
const MOST_MISTAKES = 3;

/** A plan from each state. Going backwards, the move that was played and the plan after it give each search a start. */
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
  // Each state can also step back and follow the plan before, so that a lucky search does not look like a blunder.
  events.forEach((event, turn) => {
    const path = joined(pathOf(event).map(opposite).reverse(), plans[turn].path);
    plans[turn + 1] = betterOf(plans[turn + 1], { path, proven: false });
  });
  return plans;
}

/** The costliest turns, one at most from each streak of wasteful ones; of equals, those in the costlier streak. */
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
  const worst = streaks.slice(0, MOST_MISTAKES).map(({ turn }) => turn);
  return worst.sort((a, b) => a - b);
}

export function* review(
  states: readonly Board[],
  moves: readonly Move[],
  context: SolverContext,
): Search<Review<FifteenAnswers>> {
  const events = moves.flatMap((move, turn) => readMove(states[turn], move) ?? []);
  const plans = yield* plansOf(states, events, context);
  const values = plans.map(({ path }) => path.length);
  // A turn costs the moves that it took, less the progress that it made. A shuffle is not a mistake.
  const losses = events.map((run, n) => (run.kind === 'run' ? run.tiles.length + values[n + 1] - values[n] : 0));
  const mistakes = worstTurns(losses).flatMap((turn) => {
    const run = events[turn];
    if (run.kind !== 'run') return [];
    // So that a second try is judged against the same plan.
    cacheOf(context).add(states[turn], plans[turn]);
    const reason = {
      run: shownRun(states[turn], run),
      loss: losses[turn],
      proven: plans[turn].proven && plans[turn + 1].proven,
    };
    return [{ turn, reason, better: hintFor(states[turn], plans[turn]) }];
  });
  const summary = { ...distanceOf(plans[0]), made: events.flatMap(pathOf).length, isFinished: values.at(-1) === 0 };
  return { exact: plans.every(({ proven }) => proven), summary, values, mistakes };
}

import { type Review, type Search, type SolverContext, within } from '../../../../core/contract/coach';
import type { Move } from '../../../../core/contract/rules';
import { steadyContext } from '../../../../core/steady-context';
import { type FifteenEvent, pathOf, readMove, type State } from '../../rules';
import { type Board, opposite, tilesHome } from '../../rules/board';
import { distanceOf, type FifteenAnswers } from '../answers';
import { isCore } from '../solver/edges';
import { momentsOf } from './moments';
import { betterOf, joined, type Plan } from '../solver/plans';
import { bestBound, findPlan, isSmall } from '../solver/search';

/** A search of a core stops at its proof, usually far sooner. A larger board's takes all that it is given. */
const REVIEW_STEPS = { core: 3500, larger: 1500 };
/** The deal gives the summary its figure. Par has the same budget, so that the review's figure is as good. */
export const DEAL_STEPS = { core: 6000, larger: 1500 };
/** The part of the plans' progress that building a table takes. */
const TABLE_SHARE = 0.3;
/** The rest of a play is too poor a first plan once it is longer than this. */
const LONGEST_RETRACE = 500;
const PLANS_SHARE = 0.85;

/** A plan from each state. Going backwards, the move that was played and the plan after it give each search a start. */
function* plansOf(states: readonly Board[], events: readonly FifteenEvent[], context: SolverContext): Search<Plan[]> {
  const bound = yield* within(0, TABLE_SHARE, bestBound(states[0], context));
  const size = isCore(states[0]) ? 'core' : 'larger';
  const deadline = context.now() + REVIEW_STEPS[size];
  const plans: Plan[] = [];
  for (let turn = events.length; turn >= 0; turn--) {
    const played = turn < events.length ? joined(pathOf(events[turn]), plans[turn + 1].path) : undefined;
    const known = played && played.length < LONGEST_RETRACE ? { path: played, proven: false } : undefined;
    const share = turn === 0 ? DEAL_STEPS[size] : (2 * (deadline - context.now())) / (turn + 1);
    const ms = isSmall(states[0]) ? Infinity : share;
    const done = 1 - ((1 - TABLE_SHARE) * (turn + 1)) / states.length;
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

export function* review(
  states: readonly State[],
  moves: readonly Move[],
  shared: SolverContext,
): Search<Review<FifteenAnswers>> {
  const context = steadyContext(shared);
  const events = moves.flatMap((move, turn) => readMove(states[turn], move) ?? []);
  const plans = yield* within(0, PLANS_SHARE, plansOf(states, events, context));
  const values = plans.map(({ path }) => path.length);
  // A turn costs the moves that it took, less the progress that it made.
  const losses = events.map((event, turn) => pathOf(event).length + values[turn + 1] - values[turn]);
  const mistakes = yield* within(PLANS_SHARE, PLANS_SHARE, momentsOf({ states, events, plans, losses }, context));
  const lastFlaw = losses.findLastIndex((loss, turn) => loss > 0 || !plans[turn].proven);
  const summary = {
    ...distanceOf(plans[0]),
    made: events.flatMap(pathOf).length,
    isFinished: values.at(-1) === 0,
    flawless: values[lastFlaw + 1],
    home: states.reduce((most, state) => Math.max(most, tilesHome(state)), 0),
  };
  return { exact: plans.every(({ proven }) => proven), summary, values, mistakes };
}

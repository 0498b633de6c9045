import type { Mistake, Search, SolverContext } from '../../../../core/contract/coach';
import { pathOf } from '../../rules';
import { aimedAt, lossOf, shorten } from '../aims';
import type { FifteenAnswers } from '../answers';
import { breaks, circles, type Finding, lockOuts, movesIn, type Played, slowPhase } from './habits';
import { hintFor, laterHints } from '../hints';
import { arrows } from '../annotations';
import { joined, type Plan } from '../solver/plans';
import { explainSlip } from './slips';
import { type Phase, phasesOf } from './phases';

const MOST_MOMENTS = 4;
/** Of slow phases, and of other habits. */
const MOST_OF_A_SORT = 2;
const AIM_STEPS = 100;
/** For each sort. */
const SEARCH_STEPS = 1200;
/** A phase is slow if it wasted this many moves. */
const SLOW = 4;
/** The longest finish that a person can be expected to see. Stops and dailies are made to be played more exactly. */
const FINDABLE = { dealt: 12, speed: 12, own: 12, stop: 24, daily: 24 };

type Moment = Mistake<FifteenAnswers>;

/** A play with the best plan from each state, and what each turn cost by those plans. */
export interface Measured extends Played {
  readonly plans: readonly Plan[];
  readonly losses: readonly number[];
}

/** A shuffle begins the work afresh. */
function spansOf({ events }: Played): [from: number, to: number][] {
  const ends = [...events.flatMap(({ kind }, turn) => (kind === 'shuffle' ? turn : [])), events.length];
  return ends.map((end, n) => [n === 0 ? 0 : ends[n - 1] + 1, end]);
}

/** Finds the moments of one play. Each is a turn with a better move for the phase that the player was working on. */
class MomentFinder {
  readonly moments: Moment[] = [];
  readonly phases: readonly Phase[];
  readonly #game: Measured;
  readonly #context: SolverContext;

  constructor(game: Measured, context: SolverContext) {
    this.#game = game;
    this.#context = context;
    this.phases = spansOf(game).flatMap(([from, to]) => phasesOf(game.states, from, to));
  }

  *slowPhases(): Search<Finding[]> {
    const found: Finding[] = [];
    for (const phase of this.phases) {
      if (!phase.isFinished || this.#wasted(phase) < SLOW) continue;
      const best = (yield* this.#planAt(phase.from, phase)).path.length;
      if (movesIn(this.#game, phase.from, phase.to) - best >= SLOW) found.push(slowPhase(this.#game, phase, best));
    }
    return found;
  }

  /** The costliest few, and no habit twice. */
  *show(findings: readonly Finding[]): Search<void> {
    const most = this.moments.length + MOST_OF_A_SORT;
    const deadline = this.#context.now() + SEARCH_STEPS;
    const ranked = findings.map((finding) => ({ finding, cost: this.#costOf(finding) })).filter(({ cost }) => cost > 0);
    for (const { finding } of ranked.sort((a, b) => b.cost - a.cost)) {
      const { kind } = finding.reason;
      if (kind !== 'slow' && this.moments.some(({ reason }) => reason.kind === kind)) continue;
      for (const turn of finding.turns) {
        if (this.moments.length === most || this.#context.now() > deadline) return;
        const moment = this.#isSuspect(turn) && (yield* this.#momentAt(turn, finding));
        if (moment && this.moments.push(moment)) break;
      }
    }
  }

  /** The first turn that left a finish which a person could have seen. */
  showSlip(): void {
    const { states, events, plans, losses } = this.#game;
    const isFindable = ({ path, proven }: Plan): boolean => proven && path.length <= FINDABLE[states[0].origin];
    const turn = events.findIndex(({ kind }, n) => kind === 'run' && isFindable(plans[n]) && this.#isSuspect(n));
    const run = events[turn];
    if (run?.kind !== 'run' || this.moments.length === MOST_MOMENTS) return;
    const loss = { loss: losses[turn], proven: plans[turn + 1].proven };
    this.moments.push(explainSlip(turn, states[turn], run, plans[turn].path, loss));
  }

  /** By the whole board, so that a player who works on every row at once is not blamed for a slow one. */
  #wasted({ from, to }: Pick<Phase, 'from' | 'to'>): number {
    return this.#game.losses.slice(from, to).reduce((sum, loss) => sum + loss, 0);
  }

  #costOf(finding: Finding): number {
    const { reason } = finding;
    return Math.min(this.#wasted(finding), reason.kind === 'slow' ? reason.made - reason.best : Infinity);
  }

  /** A turn that is known to be on a shortest way is never blamed. */
  #isSuspect(turn: number): boolean {
    const { plans, losses } = this.#game;
    return (losses[turn] > 0 || !plans[turn].proven) && this.moments.every((moment) => moment.turn !== turn);
  }

  *#planAt(turn: number, { aim, to, isFinished }: Phase): Search<Plan> {
    const { states, events, plans } = this.#game;
    if (!aim) return plans[turn];
    const known = isFinished ? joined([], events.slice(turn, to).flatMap(pathOf)) : plans[turn].path;
    return yield* shorten(aimedAt(states[turn], aim), known, { ms: AIM_STEPS, context: this.#context });
  }

  *#momentAt(turn: number, finding: Finding): Search<Moment | undefined> {
    const state = this.#game.states[turn];
    const run = this.#game.events[turn];
    const context = this.#context;
    const phase = this.phases.find(({ from, to }) => from <= turn && turn < to);
    if (!phase || run.kind !== 'run') return undefined;
    const { aim } = phase;
    const plan = yield* this.#planAt(turn, phase);
    const better = hintFor(state, plan, aim);
    if (better.reason.run?.tiles.some((tile) => finding.spared?.includes(tile))) return undefined;
    const loss = aim
      ? (yield* lossOf(aimedAt(state, aim), pathOf(run), plan, { ms: AIM_STEPS, context })).loss
      : this.#game.losses[turn];
    if (loss <= 0) return undefined;
    const annotations = [...finding.annotations(state), ...arrows(state, run, better.cells)];
    return {
      turn,
      reason: finding.reason,
      annotations,
      lesson: finding.lesson,
      better,
      later: laterHints(state, plan, aim),
    };
  }
}

/** In order of play. */
export function* momentsOf(game: Measured, context: SolverContext): Search<Moment[]> {
  const finder = new MomentFinder(game, context);
  yield* finder.show([
    ...spansOf(game).flatMap(([from, to]) => circles(game, from, to)),
    ...finder.phases.flatMap((phase) => [...breaks(game, phase), ...lockOuts(game, phase)]),
  ]);
  yield* finder.show(yield* finder.slowPhases());
  finder.showSlip();
  return finder.moments.sort((a, b) => a.turn - b.turn);
}

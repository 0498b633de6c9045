import { cellAt } from '../../../core/cell';
import type { Annotation, Mistake, Search, SolverContext } from '../../../core/contract/coach';
import { asFreePlay, isProblem, type State, stateAfter } from '../rules';
import { type Jump, legalJumps, NO_BOARD, pegsOf, placeOf } from '../rules/board';
import { formatJump } from '../rules/notation';
import type { PegsAnswers } from '.';
import type { JumpCounts } from './analysis';
import { hintFrom, laterHints, ringsOn } from './hints';
import type { Plan } from './plans';
import { Solver, withTimeLimit } from './solver';
import { futuresOf } from './solver/futures';
import { Layout } from './solver/layout';
import { noWinUses } from './solver/uses';

/** How many of the farthest pegs are tried as the one left over, and for how long each. */
const OUTLIERS = 12;
const OUTLIER_MS = 40;
const USE_MS = 150;

type LossKind =
  'stuck' | 'wrongHole' | 'stranded' | 'cutOff' | 'rivals' | 'leftOver' | 'bridge' | 'jumper' | 'lost' | 'unproven';
export type WasteKind = 'carryOn' | 'chain' | 'laterChain' | 'goalHole' | 'slower';

/** `ringed` counts the pegs concerned. `fewest` is proven to be left after a loss. A waste's `score` is what the better jump leads to. */
export type MistakeReason = { readonly ringed: number } & (
  | ({ readonly kind: LossKind; readonly fewest?: number } & JumpCounts)
  | { readonly kind: WasteKind; readonly cost: number; readonly score: number; readonly chain: number }
);

/** The stops that teach bringing far pegs in, clearing an edge, chains and the goal hole. */
const LESSONS: Partial<Record<MistakeReason['kind'], number>> = {
  stuck: 3,
  stranded: 3,
  leftOver: 3,
  bridge: 11,
  jumper: 11,
  cutOff: 11,
  rivals: 11,
  carryOn: 2,
  chain: 31,
  laterChain: 31,
  goalHole: 41,
  wrongHole: 41,
};

export const jumpOf = (state: State, move: string): Jump | undefined =>
  legalJumps(state).find((jump) => formatJump(state, jump) === move);

/** A jump that was made, and the plan that was better. */
export interface Moment {
  readonly turn: number;
  readonly state: State;
  readonly played: Jump;
  readonly plan: Plan;
}

export function mistakeAt(moment: Moment, reason: MistakeReason, pegs: readonly number[]): Mistake<PegsAnswers> {
  const { turn, state, played, plan } = moment;
  const arrow = (role: Annotation['role'], { from, to }: Jump): Annotation => ({
    role,
    shape: 'arrow',
    cells: [cellAt(state, from), cellAt(state, to)],
  });
  const annotations = [...ringsOn(state, pegs), arrow('yours', played), arrow('better', plan.path[0])];
  return {
    turn,
    reason,
    annotations,
    lesson: LESSONS[reason.kind],
    better: hintFrom(state, plan),
    later: laterHints(state, plan),
  };
}

/** How far a peg is from all the others. */
function remoteness(state: State, peg: number): number {
  const { x, y } = placeOf(state, peg);
  const places = pegsOf(state).map((other) => placeOf(state, other));
  return places.reduce((sum, other) => sum + Math.hypot(other.x - x, other.y - y), 0);
}

/** An outlying peg that can be left standing while the rest come down to one. */
function* leftOverIn(state: State, context: SolverContext): Search<number | undefined> {
  const farthest = pegsOf(state).sort((one, other) => remoteness(state, other) - remoteness(state, one));
  for (const peg of farthest.slice(0, Math.min(OUTLIERS, Math.ceil(state.pegs / 2)))) {
    const rest = { ...state, cells: Array.from(state.cells).with(peg, NO_BOARD).join(''), finish: undefined };
    if ((yield* new Solver(rest, context).decide(rest, OUTLIER_MS)).outlook === 'winnable') return peg;
  }
  return undefined;
}

/** The plainest fact about a jump that is proven to lose, and the pegs that it concerns. */
function* whyLost({ state: before, played }: Moment, context: SolverContext): Search<[LossKind, number[]]> {
  const state = stateAfter(before, played);
  // The reasons below are all about failing to get down to one peg, which is not the only way to lose a problem.
  const anywhere = isProblem(state)
    ? (yield* new Solver(asFreePlay(state), context).decide(state, USE_MS)).outlook
    : 'unwinnable';
  if (anywhere === 'winnable') return ['wrongHole', []];
  if (state.outcome === 'over') return ['stuck', []];
  const layout = new Layout(state);
  const cellsOf = (holes: readonly number[]): number[] => holes.map((hole) => layout.cells[hole]);
  const { groups = [], rivals = [] } = (yield* futuresOf(layout, layout.pegsOf(state))) ?? {};
  const stranded = groups.filter((group) => group.length === 1).flat();
  if (stranded.length > 0) return ['stranded', cellsOf(stranded)];
  if (groups.length > 1) return ['cutOff', cellsOf(groups[0])];
  if (rivals.length > 0) return ['rivals', cellsOf(rivals[0])];
  const peg = anywhere === 'unwinnable' ? yield* leftOverIn(state, context) : undefined;
  if (peg !== undefined) return ['leftOver', [peg]];
  for (const use of ['from', 'over'] as const) {
    const search = noWinUses(layout, layout.pegsOf(before), layout.cells.indexOf(played[use]), use);
    if (yield* withTimeLimit(USE_MS, context, search)) return [use === 'from' ? 'bridge' : 'jumper', [played[use]]];
  }
  return ['lost', []];
}

/** The fewest pegs that a losing jump can leave, if that is soon proven. A problem can be lost with one. */
function* fewestAfter({ state: before, played }: Moment, context: SolverContext): Search<number | undefined> {
  const state = stateAfter(before, played);
  if (isProblem(state)) return undefined;
  const { path, isProven } = yield* new Solver(state, context).longest(state, 2, USE_MS);
  return isProven ? state.pegs - path.length : undefined;
}

export function* explainLoss(
  moment: Moment,
  counts: JumpCounts,
  isProven: boolean,
  context: SolverContext,
): Search<Mistake<PegsAnswers>> {
  const { played } = moment;
  const [kind, after] = isProven ? yield* whyLost(moment, context) : (['unproven', []] as const);
  // The annotations are drawn on the board as it stood before the jump.
  const pegs = after.map((peg) => (peg === played.to ? played.from : peg));
  const fewest = kind === 'lost' ? yield* fewestAfter(moment, context) : undefined;
  return mistakeAt(moment, { ...counts, kind, fewest, ringed: pegs.length }, pegs);
}

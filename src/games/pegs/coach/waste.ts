import type { Mistake, Search } from '../../../core/contract/coach';
import { type State, stopScore } from '../rules';
import type { Jump } from '../rules/board';
import type { PegsAnswers } from '.';
import { chainsOf } from './hints';
import { mistakeAt, type Moment, type WasteKind } from './reasons';
import type { Solver } from './solver';

const WASTE_MS = 700;

export interface Waste {
  /** In order of play. */
  readonly mistakes: readonly Mistake<PegsAnswers>[];
  /** How many moves they cost. */
  readonly moves: number;
  /** No other move was wasted. */
  readonly isComplete: boolean;
}

const longestIn = (path: readonly Jump[]): number => Math.max(...chainsOf(path).map((chain) => chain.length));

/** `yours` is the jump that was made, and the best play after it. */
function whyWasted({ state, played, plan: { path } }: Moment, yours: readonly Jump[]): [WasteKind, number[]] {
  const taken = chainsOf(path)[0].map(({ over }) => over);
  if (state.pegs === 2 && path[0].to === state.finish) return ['goalHole', []];
  if (path[0].from === state.mover && played.from !== state.mover) return ['carryOn', taken];
  if (taken.length > chainsOf(yours)[0].length) return ['chain', taken];
  return [longestIn(path) > longestIn(yours) ? 'laterChain' : 'slower', []];
}

/**
 * The jumps in a stop that kept the win but raised the lowest score. It works back from the last winnable state, and
 * stops where the lowest score can no longer be proven in the time.
 */
export function* findWaste(winnable: readonly State[], jumps: readonly Jump[], solver: Solver): Search<Waste> {
  const end = solver.context.now() + WASTE_MS;
  const left = (): number => end - solver.context.now();
  const last = winnable[winnable.length - 1];
  const mistakes: Mistake<PegsAnswers>[] = [];
  let best =
    last.pegs === 1
      ? { path: [], score: stopScore(last), isProven: true }
      : yield* solver.shortest(last, Infinity, left());
  let moves = 0;
  for (let turn = winnable.length - 2; turn >= 0 && best.isProven; turn--) {
    const state = winnable[turn];
    const played = jumps[turn];
    const yours: Jump[] = [played, ...(best.path ?? [])];
    const { path, ...target } = yield* solver.shortest(state, best.score, left());
    if (path) {
      const moment: Moment = { turn, state, played, plan: { kind: 'win', path, target } };
      const [kind, pegs] = whyWasted(moment, yours);
      const cost = best.score - target.score;
      const reason = { kind, cost, score: target.score, chain: longestIn(path), ringed: pegs.length };
      mistakes.unshift(mistakeAt(moment, reason, pegs));
      moves += cost;
    }
    best = { ...target, path: path ?? yours };
  }
  return { mistakes, moves, isComplete: best.isProven };
}

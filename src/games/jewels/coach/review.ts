import {
  finish,
  type Judgement,
  type Annotation,
  type Mistake,
  type Review,
  type Search,
} from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import type { JewelsAnswers } from '.';
import { includesSwap, pointOf, type Swap } from '../rules/board';
import { isMet } from '../rules/goals';
import { parseSwap } from '../rules/notation';
import { isFalling, type State, swapsLeft } from '../rules/state';
import { hintOf, ringsRound } from './benefit';
import { followUpTo } from './follow-up';
import { bestSwap, sampledLead, visibleValue } from './lookahead';
import { lessonFor, reasonFor } from './reasons';
import { stopValue } from './stop-value';

const MOMENTS = 5;
/** The least loss that is worth a word: in points, or in a stop in jewels of a wanted kind. */
const COSTLY = { points: 150, jewels: 4 };
/** A stop's win is valued far above all else, and would flatten the graph. */
const MOST_JEWELS = 20;

export interface Summary {
  readonly inStop: boolean;
  /** The swaps made on a still board, and those of them that cost little. */
  readonly judged: number;
  readonly good: number;
  readonly cascade: number;
  readonly specials: number;
  readonly score: number;
}

export type Verdict = 'best' | 'close' | 'same' | 'nearer' | 'weak';

interface Choice {
  readonly turn: number;
  readonly yours: Swap;
  readonly better: Swap;
  readonly cost: number;
}

const isStop = ({ config }: State): boolean => config.mode === 'stop';

const costly = (state: State): number => (isStop(state) ? COSTLY.jewels : COSTLY.points);

const isSame = (a: Swap, b: Swap): boolean => a.from + a.to === b.from + b.to && [a.from, a.to].includes(b.from);

const valueOf = (state: State, swap: Swap): number =>
  isStop(state) ? stopValue(state, swap) : visibleValue(state.board, swap, swapsLeft(state));

/** Outside a stop, a loss must show both in the jewels in sight and over random refills. */
function costOf(state: State, yours: Swap, better: Swap): number {
  const seen = isSame(yours, better) ? 0 : valueOf(state, better) - valueOf(state, yours);
  if (seen < costly(state)) return Math.max(0, seen);
  const limit = isStop(state) ? MOST_JEWELS : sampledLead(state.board, better, yours, swapsLeft(state));
  return Math.max(0, Math.min(seen, limit));
}

/**
 * A swap ends a turn, and so does the board's coming to rest. So a turn that begins with jewels falling has either no
 * swap, or one made in mid-cascade on a board that cannot be shown again. Neither is judged.
 */
function* choicesIn(states: readonly State[], moves: readonly Move[]): Search<Choice[]> {
  const choices: Choice[] = [];
  const end = states[moves.length];
  const wasWon = isMet(end) || (end.config.mode === 'relaxed' && end.phase === 'ended');
  for (const [turn, move] of moves.entries()) {
    const state = states[turn];
    const yours = parseSwap(move);
    if (!yours || isFalling(state)) continue;
    const values = state.possible.map((swap) => valueOf(state, swap));
    const better = state.possible[values.indexOf(Math.max(...values))];
    const hasWon = wasWon && states[turn + 1].swaps === end.swaps;
    choices.push({ turn, yours, better, cost: hasWon ? 0 : costOf(state, yours, better) });
    yield turn / moves.length;
  }
  return choices;
}

/**
 * A good swap that stays available for several turns is reported once, at the last of them, unless the player makes
 * it.
 */
function missesIn(choices: readonly Choice[], least: number): Choice[] {
  return choices.filter(({ better, cost }, index) => {
    const next = choices.at(index + 1);
    const isStillOpen = next && (isSame(next.yours, better) || (isSame(next.better, better) && next.cost >= least));
    return cost >= least && !isStillOpen;
  });
}

function wasHinted(state: State, swap: Swap): boolean {
  return !isStop(state) && isSame(swap, finish(bestSwap(state.board, state.possible, swapsLeft(state), () => false)));
}

const annotationOf = (role: Annotation['role'], { from, to }: Swap): Annotation => ({
  role,
  shape: 'swap',
  cells: [from, to].map(pointOf),
});

function mistakeOf(state: State, { turn, yours, better, cost }: Choice): Mistake<JewelsAnswers> {
  const [reason, cells] = reasonFor(state, yours, better);
  return {
    turn,
    reason: { ...reason, cost, played: yours },
    annotations: [...ringsRound(cells), annotationOf('yours', yours), annotationOf('better', better)],
    lesson: lessonFor(reason),
    better: hintOf(state, better),
    later: followUpTo(state, better, reason),
  };
}

export function* review(states: readonly State[], moves: readonly Move[]): Search<Review<JewelsAnswers>> {
  const end = states[moves.length];
  const choices = yield* choicesIn(states, moves);
  const misses = new Set(missesIn(choices, costly(end)));
  const mistakes: Mistake<JewelsAnswers>[] = [];
  for (const miss of [...misses].toSorted((a, b) => b.cost - a.cost)) {
    if (mistakes.length === MOMENTS) break;
    if (wasHinted(states[miss.turn], miss.yours)) misses.delete(miss);
    else mistakes.push(mistakeOf(states[miss.turn], miss));
    yield 1;
  }
  const costs = new Map([...misses].map(({ turn, cost }) => [turn + 1, cost]));
  let lost = 0;
  return {
    exact: false,
    summary: {
      inStop: isStop(end),
      judged: choices.length,
      good: choices.filter(({ cost }) => cost < costly(end)).length,
      cascade: end.longestCascade,
      specials: end.specialsMade,
      score: end.score,
    },
    values: states.map((_, turn) => (lost += costs.get(turn) ?? 0)),
    mistakes: mistakes.toSorted((a, b) => a.turn - b.turn),
  };
}

function verdictOn(state: State, move: Move, { reason, better }: Mistake<JewelsAnswers>): Verdict {
  const swap = parseSwap(move);
  const answer = parseSwap(better.moves[0]);
  if (!swap || !answer || !includesSwap(state.possible, swap)) return 'weak';
  if (isSame(swap, answer)) return 'best';
  if (isSame(swap, reason.played)) return 'same';
  const cost = costOf(state, swap, answer);
  if (cost > reason.cost / 2) return 'weak';
  return cost < costly(state) ? 'close' : 'nearer';
}

export function* judge(state: State, move: Move, mistake: Mistake<JewelsAnswers>): Search<Judgement<Verdict>> {
  yield 0;
  const reason = verdictOn(state, move, mistake);
  return { good: reason === 'best' || reason === 'close', reason };
}

import type { Judgement, Mistake, Review, Search, SolverContext } from '../../../core/contract/coach';
import { within } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { steadyContext } from '../../../core/steady-context';
import { outcomeOf, rules, type State, scoreOf } from '../rules';
import { tilesLeft } from '../rules/board';
import type { ScoringRule } from '../rules/setup';
import type { HintReason } from './hint';
import { cachedLine, cacheLine } from './line-cache';
import { findPar, parLineFrom } from './par';
import { Prover } from './prover';
import { explain, type MistakeReason } from './reasons';
import { playLine, type ScoredLine } from './solver/line';
import { bestLine, type SearchResult } from './solver/search';

type Comparison = { readonly score: bigint; readonly best: bigint; readonly proven: boolean };

/** What went well. `count` is the size of the largest group, or the moves after which a clear was still there. */
type Praise = { readonly why: 'cleared' | 'par' | 'largest' | 'keptClear' | 'noMoves'; readonly count: number };

export interface SameGameAnswers {
  readonly hint: HintReason;
  readonly par: bigint;
  readonly summary: Comparison & { readonly scoring: ScoringRule; readonly praise: Praise; readonly par?: bigint };
  readonly mistake: MistakeReason;
  readonly judge: { readonly why: 'notAGroup' | 'sameMove' } | (Comparison & { readonly why: 'good' | 'worse' });
}

const FIRST_PASS_STEPS = 2400;
const RECHECK_STEPS = 350;
const RECHECKS = 5;
const MOST_MISTAKES = 3;
/** In positions searched, to prove that a move lost the clear. */
const PROOF_WORK = 30_000;
const LARGE_GROUP = 10;

/** Within a twentieth, or a few points. */
const aboutAsGood = (score: bigint, best: bigint): boolean => best - score <= 3n || (best - score) * 20n <= best;

const sameBoard = (a: State, b: State): boolean =>
  a.earned === b.earned && a.board.cells.every((shape, index) => shape === b.board.cells[index]);

/** Shares a new result with the turns around it, so that the best known score never rises during a play. */
function propagate(results: SearchResult[], moves: readonly Move[], from: number): void {
  for (let turn = from; turn < results.length - 1; turn++) {
    const here = results[turn];
    const next = results[turn + 1];
    if (here.score <= next.score || !sameBoard(here.states[1], next.states[0])) continue;
    results[turn + 1] = { ...next, ...playLine(next.states[0], here.moves.slice(1)) };
  }
  for (let turn = Math.min(from, results.length - 2); turn >= 0; turn--) {
    const here = results[turn];
    const next = results[turn + 1];
    if (here.score < next.score) results[turn] = { ...here, ...playLine(here.states[0], [moves[turn], ...next.moves]) };
  }
}

/** What is left of a line, if its first move was the one that led to this state. */
const restOf = (line: ScoredLine, state: State): ScoredLine | undefined =>
  line.moves.length > 0 && sameBoard(line.states[1], state) ? playLine(state, line.moves.slice(1)) : undefined;

/** For hints, should the player play on from a moment. */
function offerLine(line: ScoredLine): void {
  const known = cachedLine(line.states[0]);
  if (!known || known.score < line.score) cacheLine(line);
}

function praiseFor(states: readonly State[], results: readonly SearchResult[], faulted: readonly number[]): Praise {
  const end = states[states.length - 1];
  const sizes = states.slice(1).map((after, turn) => tilesLeft(states[turn].board) - tilesLeft(after.board));
  // A move that the review goes on to fault is not one to praise.
  const largest = Math.max(0, ...sizes.filter((_, turn) => !faulted.includes(turn))) || end.largest;
  if (outcomeOf(end) === 'won') return { why: end.par ? 'par' : 'cleared', count: 0 };
  const kept = results.findLastIndex(({ outlook, clears }) => clears || outlook === 'winnable');
  if (kept > 0 && largest < LARGE_GROUP) return { why: 'keptClear', count: kept };
  return { why: end.moves > 0 ? 'largest' : 'noMoves', count: largest };
}

function* losesClear(before: SearchResult, after: SearchResult): Search<boolean> {
  if (!before.clears || after.clears || after.outlook === 'winnable') return false;
  return after.outlook === 'unwinnable' || (yield* new Prover(PROOF_WORK).canClear(after.states[0].board)) === false;
}

export function* review(
  states: readonly State[],
  moves: readonly Move[],
  shared: SolverContext,
): Search<Review<SameGameAnswers>> {
  const context = steadyContext(shared);
  // Par is mentioned only if it was shown, but its line is always the first to beat.
  const par = yield* within(0, 0, parLineFrom(states[0]));
  const parLine = yield* within(0, 0, findPar(states[0], shared));
  const results: SearchResult[] = [];
  const cost = (turn: number): bigint => results[turn].score - results[turn + 1].score;
  const costliestFirst = (): number[] =>
    [...moves.keys()]
      .filter((turn) => !aboutAsGood(results[turn + 1].score, results[turn].score))
      .sort((a, b) => Math.sign(Number(cost(b) - cost(a))));
  for (const [turn, state] of states.entries()) {
    const [from, to] = [turn, turn + 1].map((done) => (0.6 * done) / states.length);
    const known = turn === 0 ? parLine : restOf(results[turn - 1], state);
    results[turn] = yield* within(from, to, bestLine(state, FIRST_PASS_STEPS / states.length, context, known));
    propagate(results, moves, turn);
    yield to;
  }
  // A quick search that missed a good line makes the move before it look bad, so the worst are searched again.
  const checked = new Set<number>();
  while (checked.size < RECHECKS) {
    const turn = costliestFirst().find((other) => !checked.has(other));
    if (turn === undefined) break;
    const [from, to] = [checked.size, checked.size + 1].map((done) => 0.6 + (0.35 * done) / RECHECKS);
    checked.add(turn);
    results[turn + 1] = yield* within(from, to, bestLine(states[turn + 1], RECHECK_STEPS, context, results[turn + 1]));
    propagate(results, moves, turn + 1);
  }
  const confirmed = costliestFirst().filter((turn) => checked.has(turn));
  for (const turn of confirmed) offerLine(results[turn]);
  const mistakes: Mistake<SameGameAnswers>[] = [];
  for (const turn of confirmed.slice(0, MOST_MISTAKES)) {
    const before = results[turn];
    const after = results[turn + 1];
    const [from, to] = [mistakes.length, mistakes.length + 1].map((done) => 0.95 + (0.05 * done) / MOST_MISTAKES);
    const proofs = {
      losesClear: yield* within(from, to, losesClear(before, after)),
      proven: before.proven && after.proven,
    };
    mistakes.push({ turn, ...explain(before, playLine(states[turn], [moves[turn], ...after.moves]), proofs) });
  }
  const { scoring } = states[0];
  const { score: best, proven } = results[0];
  const end = states[moves.length];
  const praise = praiseFor(states, results, confirmed.slice(0, MOST_MISTAKES));
  return {
    exact: results.every(({ proven }) => proven),
    summary: { scoring, score: scoreOf(end), best, proven, praise, par: par?.score },
    values: results.map(({ score }) => (scoring === 'classic' ? String(score).length : Number(score))),
    mistakes: mistakes.sort((a, b) => a.turn - b.turn),
  };
}

export function* judge(
  state: State,
  move: Move,
  { better, later = [] }: Mistake,
  context: SolverContext,
): Search<Judgement<SameGameAnswers['judge']>> {
  const [tried, answer] = [move, better.moves[0]].map((choice) => rules.play(state, choice, 0)?.state);
  if (!tried || !answer) return { good: false, reason: { why: 'notAGroup' } };
  if (sameBoard(tried, answer)) return { good: true, reason: { why: 'sameMove' } };
  const best = playLine(
    answer,
    later.flatMap(({ moves }) => moves),
  );
  const found = yield* bestLine(tried, 2 * RECHECK_STEPS, steadyContext(context));
  const { score, proven } = found;
  offerLine(found);
  const good = aboutAsGood(score, best.score);
  return { good, reason: { why: good ? 'good' : 'worse', score, best: best.score, proven } };
}

import { parseCell } from '../../../core/cell';
import { type Mistake, type Review, type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { formatScore } from '../../../text/format';
import { hintFor } from './hint';
import { groupAt } from '../rules/board';
import type { LineCache } from './line-cache';
import { rules, type State, scoreOf } from '../rules';
import { branch, playLine } from './solver/line';
import type { SearchResult } from './solver/search';
import { groupText } from '../display';

const SURVEY_MS = 2400;
const CLOSE_LOOK_MS = 350;
const CLOSE_LOOKS = 5;
const MOST_MISTAKES = 3;

/** Within a twentieth, or a few points. */
const aboutAsGood = (score: bigint, best: bigint): boolean => best - score <= 3n || (best - score) * 20n <= best;

/** The best known from each state of a play. It never rises, as the move played is always one of the choices. */
class Survey {
  readonly results: SearchResult[] = [];

  constructor(
    readonly states: readonly State[],
    readonly moves: readonly Move[],
    readonly cache: LineCache,
    readonly context: SolverContext,
  ) {}

  *look(turn: number, ms: number): Search<void> {
    this.results[turn] = yield* this.cache.search(this.states[turn], ms, this.context);
    for (let at = turn; at < this.moves.length; at++) this.#passOn(at);
    for (let at = Math.min(turn, this.moves.length - 1); at >= 0; at--) this.#passBack(at);
  }

  /** The turns whose moves gave something away, costliest first. */
  slips(): number[] {
    const score = (turn: number): bigint => this.results[turn].score;
    const cost = (turn: number): bigint => score(turn) - score(turn + 1);
    const slips = [...this.moves.keys()].filter((turn) => !aboutAsGood(score(turn + 1), score(turn)));
    return slips.sort((a, b) => Math.sign(Number(cost(b) - cost(a))));
  }

  /** Where the move played was the best line's own, the rest of that line is still on. */
  #passOn(turn: number): void {
    const [here, next] = [this.results[turn], this.results[turn + 1]];
    if (!here || !next || here.score <= next.score || !sameBoard(here.states[1], next.states[0])) return;
    this.results[turn + 1] = { ...next, ...playLine(next.states[0], here.moves.slice(1)) };
  }

  #passBack(turn: number): void {
    const [here, next] = [this.results[turn], this.results[turn + 1]];
    if (!here || !next || here.score >= next.score) return;
    this.results[turn] = {
      ...here,
      ...branch(playLine(this.states[turn], [this.moves[turn]]), 1, playLine(next.states[0], next.moves)),
    };
  }
}

const sameBoard = (a: State, b: State): boolean =>
  a.earned === b.earned && a.board.cells.every((shape, index) => shape === b.board.cells[index]);

function mistakeAt({ results, states, moves }: Survey, turn: number): Mistake {
  const [before, after] = [results[turn], results[turn + 1]];
  const { board } = states[turn];
  const cost = `${before.proven && after.proven ? '' : 'about '}${formatScore(before.score - after.score)}`;
  const reason = `Taking ${groupText(board, groupAt(board, parseCell(moves[turn])))} cost ${cost} points.`;
  return { turn, reason, better: hintFor(before) };
}

export function* review(
  states: readonly State[],
  moves: readonly Move[],
  cache: LineCache,
  context: SolverContext,
): Search<Review> {
  const survey = new Survey(states, moves, cache, context);
  for (const turn of states.keys()) {
    const [from, to] = [turn, turn + 1].map((done) => (0.6 * done) / states.length);
    yield* within(from, to, survey.look(turn, SURVEY_MS / states.length));
    yield to;
  }
  // A quick search that missed a good line makes the move before it look bad, so the worst get a second opinion.
  const checked = new Set<number>();
  for (let look = 0; look < CLOSE_LOOKS; look++) {
    const turn = survey.slips().find((slip) => !checked.has(slip));
    if (turn === undefined) break;
    checked.add(turn);
    const [from, to] = [look, look + 1].map((done) => 0.6 + (0.4 * done) / CLOSE_LOOKS);
    yield* within(from, to, survey.look(turn + 1, CLOSE_LOOK_MS));
  }
  return report(
    survey,
    survey.slips().filter((turn) => checked.has(turn)),
  );
}

function report(survey: Survey, slips: readonly number[]): Review {
  const { results, states } = survey;
  for (const turn of slips) survey.cache.store(results[turn]);
  const exact = results.every(({ proven }) => proven);
  const classic = states[0].scoring === 'classic';
  const [score, best] = [scoreOf(states[states.length - 1]), results[0].score].map(formatScore);
  const turns = slips.slice(0, MOST_MISTAKES).sort((a, b) => a - b);
  return {
    exact,
    summary: `You scored ${score}. The best ${results[0].proven ? 'possible' : 'found'} for this board is ${best}.`,
    values: results.map(({ score }) => (classic ? String(score).length : Number(score))),
    mistakes: turns.map((turn) => mistakeAt(survey, turn)),
  };
}

export function* judge(
  state: State,
  move: Move,
  mistake: Mistake,
  cache: LineCache,
  context: SolverContext,
): Search<{ good: boolean; reason: string }> {
  const [tried, answer] = [move, mistake.better.moves[0]].map((choice) => rules.play(state, choice, 0)?.state);
  if (!tried || !answer) return { good: false, reason: 'That is not a group.' };
  if (sameBoard(tried, answer)) return { good: true, reason: 'Yes, that is the coach’s move.' };
  const best = cache.known(answer) ?? (yield* within(0, 0.3, cache.search(answer, CLOSE_LOOK_MS, context)));
  const found = yield* within(0.3, 1, cache.search(tried, 2 * CLOSE_LOOK_MS, context));
  const reach = `${found.proven ? 'The best possible' : 'The best found'} after it is ${formatScore(found.score)}`;
  return aboutAsGood(found.score, best.score)
    ? { good: true, reason: `Good. ${reach}.` }
    : { good: false, reason: `${reach}, but ${formatScore(best.score)} is there.` };
}

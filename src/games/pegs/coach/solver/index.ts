import type { Search, SolverContext } from '../../../../core/contract/coach';
import type { Board, Jump } from '../../rules/board';
import { beam, type BeamResult, weightsFor } from './beam';
import type { CentralGame } from './central';
import { CENTRE, ENGLISH, isEnglish } from './english';
import { bitsOf, Layout, possibleFinishes } from './layout';
import { Prover } from './prover';

const FIRST_WIDTH = 24;
const WIDENING = 1.4;
const WIDEST = 30_000;
/** About a millisecond's work. */
const PROOF_BATCH = 4000;
/** With so few holes empty, the search is tried from the far end too. */
const NEARLY_FULL = 8;
/** Beyond this many pegs a proof is seldom in reach, and the beam gets nearly all the time. */
const PROVABLE = 28;

export type Decision =
  { readonly verdict: 'winnable'; readonly line: readonly Jump[] } | { readonly verdict: 'lost' | 'unsure' };

export interface LongestPath {
  readonly line: readonly Jump[];
  /** No line leaves fewer pegs. */
  readonly isProven: boolean;
}

export interface SolverOptions {
  /** The cell where the last peg must stand, if that matters. */
  readonly finish: number | undefined;
  readonly central: CentralGame | undefined;
  /** The positions are known to come from the English start. */
  readonly isCentral: boolean;
}

const widthOf = (attempt: number): number => Math.min(WIDEST, Math.round(FIRST_WIDTH * WIDENING ** attempt));

/** Undefined if time runs out first. */
function* withTimeLimit<Answer>(
  ms: number,
  context: SolverContext,
  search: Search<Answer>,
): Search<Answer | undefined> {
  const began = context.now();
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    const spent = context.now() - began;
    if (spent >= ms) return undefined;
    yield spent / ms;
  }
}

/** Answers one options about the positions of one play, and keeps what it proves from each for the next. */
export class Solver {
  readonly #layout: Layout;
  readonly #context: SolverContext;
  readonly #options: SolverOptions;
  /** The holes where the last peg may stand and, by the position-class test, could. */
  readonly #finishes: readonly number[];
  /** The holes to steer for in turn: the board's own goal first, and then each finish. */
  readonly #goals: readonly number[];
  readonly #prover: Prover;

  constructor(board: Board, options: SolverOptions, context: SolverContext) {
    const layout = isEnglish(board) ? ENGLISH : new Layout(board);
    const possible = possibleFinishes(layout, layout.pegsOf(board));
    const only = (cell: number | undefined): number[] => possible.filter((hole) => layout.cells[hole] === cell);
    this.#layout = layout;
    this.#context = context;
    this.#options = options;
    this.#finishes = options.finish === undefined ? possible : only(options.finish);
    this.#goals = [...only(board.finish), ...this.#finishes];
    this.#prover = new Prover(layout, this.#finishes);
  }

  *decide(board: Board, ms: number): Search<Decision> {
    if (this.#finishes.length === 0) return { verdict: 'lost' };
    const lines = yield* withTimeLimit(ms, this.#context, this.#search(this.#layout.pegsOf(board)));
    if (lines === undefined) return { verdict: 'unsure' };
    return lines === 'lost' ? { verdict: 'lost' } : { verdict: 'winnable', line: this.#jumpsOf(lines) };
  }

  /** The longest line found, however short the time. The search stops early at one that leaves only `floor` pegs. */
  *longest(board: Board, floor: number, ms: number): Search<LongestPath> {
    const pegs = this.#layout.pegsOf(board);
    const began = this.#context.now();
    let best = yield* this.#longestBeam(pegs, 0);
    const isProven = (): boolean => best.isComplete || pegs.length - best.lines.length <= floor;
    for (let attempt = 1; !isProven(); attempt++) {
      const left = ms - (this.#context.now() - began);
      const next = left > 0 ? yield* withTimeLimit(left, this.#context, this.#longestBeam(pegs, attempt)) : undefined;
      if (!next) break;
      if (next.lines.length >= best.lines.length) best = next;
    }
    return { line: this.#jumpsOf(best.lines), isProven: isProven() };
  }

  /** Any one peg serves as the target, since only the length of the line counts. */
  #longestBeam(pegs: readonly number[], attempt: number): Search<BeamResult> {
    return beam(this.#layout, bitsOf(pegs), bitsOf([0]), widthOf(attempt), weightsFor(this.#layout, [], attempt));
  }

  #jumpsOf(lines: readonly number[]): Jump[] {
    return lines.map((line) => this.#layout.jumps[line]);
  }

  /** Takes turns at finding a win and at proving that there is none, with more effort each time round. */
  *#search(pegs: readonly number[]): Search<readonly number[] | 'lost'> {
    const { central, isCentral } = this.#options;
    const table = pegs.length > 1 ? central : undefined;
    if (table?.has(pegs) && this.#finishes.includes(CENTRE)) return table.winFrom(pegs);
    const isAbsent = table !== undefined && !table.has(pegs);
    if (isAbsent && (isCentral || table.isOneJumpAway(pegs))) return 'lost';
    for (let attempt = 0; ; attempt++) {
      if (isAbsent && (yield* this.#isReachable(pegs, attempt))) return 'lost';
      const found = (yield* this.#findWin(pegs, attempt)) ?? (yield* this.#prove(pegs, attempt));
      if (found) return found;
    }
  }

  *#findWin(pegs: readonly number[], attempt: number): Search<readonly number[] | 'lost' | undefined> {
    const layout = this.#layout;
    const goal = [this.#goals[attempt % this.#goals.length]];
    const width = widthOf(attempt);
    const ahead = yield* beam(layout, bitsOf(pegs), bitsOf(goal), width, weightsFor(layout, goal, attempt));
    const isWin = this.#options.finish === undefined ? ahead.lines.length === pegs.length - 1 : ahead.isOnTarget;
    if (isWin) return ahead.lines;
    if (ahead.isComplete) return 'lost';
    const empty = layout.opposite(pegs);
    if (empty.length > NEARLY_FULL) return undefined;
    // Swapping pegs and holes runs a game backwards, with the same jumps.
    const weights = weightsFor(layout, empty, attempt);
    const back = yield* beam(layout, bitsOf(layout.opposite(goal)), bitsOf(empty), width, weights);
    return back.isOnTarget ? back.lines.toReversed() : undefined;
  }

  *#prove(pegs: readonly number[], attempt: number): Search<readonly number[] | 'lost' | undefined> {
    const steps = widthOf(attempt) * (pegs.length > PROVABLE ? 10 : 150);
    for (let left = steps; left > 0; left -= PROOF_BATCH) {
      const proof = this.#prover.prove(pegs, Math.min(left, PROOF_BATCH));
      if (proof !== 'open') return proof;
      yield 1 - left / steps;
    }
    return undefined;
  }

  /** The English start reaches a position just when its opposite can be won in the centre. */
  *#isReachable(pegs: readonly number[], attempt: number): Search<boolean> {
    const [start, weights] = [bitsOf(ENGLISH.opposite(pegs)), weightsFor(ENGLISH, [CENTRE], attempt)];
    return (yield* beam(ENGLISH, start, bitsOf([CENTRE]), widthOf(attempt), weights)).isOnTarget;
  }
}

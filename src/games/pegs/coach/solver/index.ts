import type { Outlook, Search, SolverContext } from '../../../../core/contract/coach';
import { isProblem, type State } from '../../rules';
import type { Board, Jump } from '../../rules/board';
import { CENTRAL_GAME } from '../../rules/book';
import { beam, type BeamResult, weightsFor } from './beam';
import type { CentralGame } from './central';
import { fewestMoves, type ShortWin } from './chains';
import { CENTRE, ENGLISH, isEnglish } from './english';
import { type Holes, Layout, possibleFinishes } from './layout';
import { type Proof, PROOF_BATCH, Prover } from './prover';

const FIRST_WIDTH = 24;
const WIDENING = 1.4;
const WIDEST = 30_000;
/** With so few holes empty, the search is tried from the far end too. */
const NEARLY_FULL = 8;
/** Beyond this many pegs a proof is seldom in reach, and the beam gets nearly all the time. */
const PROVABLE = 28;

const widthOf = (attempt: number): number => Math.min(WIDEST, Math.round(FIRST_WIDTH * WIDENING ** attempt));

/** Undefined if time runs out first. */
export function* withTimeLimit<Answer>(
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

/** Solves the positions of one play, and keeps what it proves from each for the next. */
export class Solver {
  readonly #layout: Layout;
  readonly context: SolverContext;
  readonly #central: CentralGame | undefined;
  readonly #isFromEnglishStart: boolean;
  readonly #needsFinish: boolean;
  /** The holes where the last peg may stand and, by the position-class test, could. */
  readonly #finishes: Holes;
  /** The holes to steer for in turn: the board's own goal first, and then each finish. */
  readonly #goals: Holes;
  readonly #prover: Prover;

  /** One peg anywhere wins, unless a `finish` is given, as it always is in a problem. */
  constructor(
    start: State,
    context: SolverContext,
    central?: CentralGame,
    finish = isProblem(start) ? start.finish : undefined,
  ) {
    const layout = isEnglish(start) ? ENGLISH : new Layout(start);
    const possible = possibleFinishes(layout, layout.pegsOf(start));
    const only = (cell: number | undefined): number[] => possible.filter((hole) => layout.cells[hole] === cell);
    this.#layout = layout;
    this.context = context;
    this.#central = central;
    this.#isFromEnglishStart =
      ['english', CENTRAL_GAME].includes(start.variant) || central?.has(layout.pegsOf(start)) === true;
    this.#needsFinish = finish !== undefined;
    this.#finishes = finish === undefined ? possible : only(finish);
    this.#goals = [...only(start.finish), ...this.#finishes];
    this.#prover = new Prover(layout, this.#finishes);
  }

  get hasTable(): boolean {
    return this.#central !== undefined;
  }

  /** The path is empty unless it wins. */
  *decide(board: Board, ms: number): Search<{ outlook: Outlook; path: Jump[] }> {
    const proof = yield* withTimeLimit(ms, this.context, this.#search(this.#layout.pegsOf(board)));
    if (!Array.isArray(proof)) return { outlook: proof === 'lost' ? 'unwinnable' : 'unknown', path: [] };
    return { outlook: 'winnable', path: proof.map((line) => this.#layout.jumps[line]) };
  }

  /** The longest path found, however short the time, and whether none is longer. It stops early at `floor` pegs left. */
  *longest(board: Board, floor: number, ms: number): Search<{ path: Jump[]; isProven: boolean }> {
    const layout = this.#layout;
    const pegs = layout.pegsOf(board);
    const end = this.context.now() + ms;
    // Any one peg serves as the target, since only the length of the path counts.
    const search = (attempt: number): Search<BeamResult> =>
      beam(layout, pegs, [0], widthOf(attempt), weightsFor(layout, [], attempt));
    let best = yield* search(0);
    const isProven = (): boolean => best.isComplete || pegs.length - best.lines.length <= floor;
    for (let attempt = 1; !isProven(); attempt++) {
      const left = end - this.context.now();
      const next = left > 0 ? yield* withTimeLimit(left, this.context, search(attempt)) : undefined;
      if (!next) break;
      if (next.lines.length >= best.lines.length) best = next;
    }
    return { path: best.lines.map((line) => layout.jumps[line]), isProven: isProven() };
  }

  /** The best win of a stop or a problem that is found with a score below `toBeat`, and whether none is better. */
  *shortest(state: State, toBeat: number, ms: number): Search<ShortWin> {
    const end = this.context.now() + ms;
    let best: ShortWin = { path: undefined, score: toBeat, isProven: false };
    for (let width = FIRST_WIDTH; !best.isProven && width < WIDEST; width *= 4) {
      const search = fewestMoves(this.#layout, state, best.score, width);
      const next = yield* withTimeLimit(end - this.context.now(), this.context, search);
      if (!next) break;
      best = { ...next, path: next.path ?? best.path };
    }
    return best;
  }

  /** Takes turns at finding a win and at proving that there is none, with more effort each time round. */
  *#search(pegs: Holes): Search<Proof> {
    if (this.#finishes.length === 0) return 'lost';
    const table = pegs.length > 1 ? this.#central : undefined;
    if (table?.has(pegs) && this.#finishes.includes(CENTRE)) return table.winFrom(pegs);
    const isAbsent = table !== undefined && !table.has(pegs);
    if (isAbsent && (this.#isFromEnglishStart || table.isOneJumpAway(pegs))) return 'lost';
    for (let attempt = 0; ; attempt++) {
      // The English start reaches a position just when its opposite can be won in the centre.
      if (isAbsent && (yield* this.#beam(ENGLISH.opposite(pegs), [CENTRE], attempt)).isOnTarget) return 'lost';
      const found = (yield* this.#findWin(pegs, attempt)) ?? (yield* this.#prove(pegs, attempt));
      if (found) return found;
    }
  }

  #beam(pegs: Holes, target: Holes, attempt: number): Search<BeamResult> {
    return beam(this.#layout, pegs, target, widthOf(attempt), weightsFor(this.#layout, target, attempt));
  }

  *#findWin(pegs: Holes, attempt: number): Search<Proof | undefined> {
    const goal = [this.#goals[attempt % this.#goals.length]];
    const ahead = yield* this.#beam(pegs, goal, attempt);
    if (this.#needsFinish ? ahead.isOnTarget : ahead.lines.length === pegs.length - 1) return ahead.lines;
    if (ahead.isComplete) return 'lost';
    const empty = this.#layout.opposite(pegs);
    if (empty.length > NEARLY_FULL) return undefined;
    // Swapping pegs and holes runs a game backwards, with the same jumps.
    const back = yield* this.#beam(this.#layout.opposite(goal), empty, attempt);
    return back.isOnTarget ? back.lines.toReversed() : undefined;
  }

  *#prove(pegs: Holes, attempt: number): Search<Proof | undefined> {
    const steps = widthOf(attempt) * (pegs.length > PROVABLE ? 10 : 150);
    for (let left = steps; left > 0; left -= PROOF_BATCH) {
      const proof = this.#prover.prove(pegs, Math.min(left, PROOF_BATCH));
      if (proof !== 'open') return proof;
      yield 1 - left / steps;
    }
    return undefined;
  }
}

import type { Search, SolverContext } from '../../../../core/contract/coach';
import { Random } from '../../../../core/random';
import { EMPTY, countShapes, tilesLeft } from '../../rules/board';
import type { State } from '../../rules';
import { Beam, type Plan } from './beam';
import { branch, type Line, playLine } from './line';
import { mirrorBoard } from './mirror';
import { SCORE_MODELS } from './score-model';
import { careful, WEIGHTS, varied } from './weights';

export interface SearchResult extends Line {
  /** Whether every line was tried, so that none scores more. */
  readonly proven: boolean;
  /** Proven, too: no line clears the board. */
  readonly unclearable: boolean;
}

/** Moves weighed between looks at the clock. */
const SLICE = 2000;
const FIRST_WIDTH = 4;
const WIDEST = 20_000;
/** The share of the time for whole lines. The rest goes on better endings for the best of them. */
const OPENING_SHARE = 0.5;
const OPENINGS = 3;
const ENDINGS = 9;
/** Time beyond this goes half on more beams and half on wider ones. */
const USUAL_MS = 750;
/** How far along the best line those endings branch off. */
const FIRST_BRANCH = 0.1;
const LAST_BRANCH = 0.55;
/** How many times more work a careful beam is than another as wide. */
const COST_OF_CARE = 1.7;

/** The shapes in the order that a plan takes: mostly the commonest first, and now and then a close second. */
function orderFor({ board }: State, random: Random, noise: number): number[] {
  const ranked = [...countShapes(board)].map(([shape, count]) => ({
    shape,
    rank: count * (1 + (noise * random.below(100)) / 100),
  }));
  const order = ranked.sort((a, b) => b.rank - a.rank).map(({ shape }) => shape);
  while (order.length < 2) order.push(EMPTY);
  return order;
}

const carefully = ({ order, weights, width }: Plan): Plan => ({
  order,
  weights: careful(weights),
  width: Math.ceil(width / COST_OF_CARE),
});

/** Beam after beam from one position, each as wide as the pace of those before it allows. */
class BeamSeries {
  best: Line | undefined;
  proven = false;
  unclearable = false;
  /** Milliseconds for each unit of width and each tile. */
  #pace = 0.002;
  /** A beam works from the left, and a board is often much easier from one end, so every other beam sees it mirrored. */
  #beams = 0;
  readonly #began: number;
  readonly #random = new Random(1);

  constructor(
    readonly start: State,
    readonly ms: number,
    readonly context: SolverContext,
  ) {
    this.#began = context.now();
  }

  spent(): number {
    return (this.context.now() - this.#began) / this.ms;
  }

  *run(): Search<Line> {
    let best = yield* this.#beam(0, {
      order: orderFor(this.start, this.#random, 0),
      weights: WEIGHTS,
      width: FIRST_WIDTH,
    });
    const multiple = Math.sqrt(Math.max(1, this.ms / USUAL_MS));
    for (let spent = this.spent(); spent < 1 && !this.proven; spent = this.spent()) {
      const late = Math.max(0, spent - OPENING_SHARE) / (1 - OPENING_SHARE);
      const turn = Math.floor(best.moves.length * (late > 0 ? FIRST_BRANCH + (LAST_BRANCH - FIRST_BRANCH) * late : 0));
      const share = late > 0 ? (1 - OPENING_SHARE) / ENDINGS : OPENING_SHARE / OPENINGS;
      const plan = this.#planFor(best.states[turn], Math.min(share / multiple, 1 - spent));
      const needsCare = turn > 0 && !best.clears && this.#random.below(3) > 0;
      best = yield* this.#beam(turn, needsCare ? carefully(plan) : plan);
    }
    return best;
  }

  #planFor(state: State, share: number): Plan {
    const affordable = (share * this.ms) / (this.#pace * tilesLeft(state.board));
    const width = Math.max(1, Math.min(WIDEST, Math.floor(affordable)));
    return { order: orderFor(state, this.#random, 0.12), weights: varied(0.4, this.#random), width };
  }

  /** Searches on from a turn of the best line, and returns the best line after that. */
  *#beam(turn: number, plan: Plan): Search<Line> {
    const from = this.best?.states[turn] ?? this.start;
    const model = SCORE_MODELS[from.scoring];
    const began = this.spent();
    const isMirrored = this.#beams++ % 2 === 1;
    const beam = new Beam(isMirrored ? mirrorBoard(from.board) : from.board, model.of(from.earned), model, plan);
    while (beam.advance(SLICE)) {
      const spent = this.spent();
      if (spent >= 1) beam.width = 1;
      yield Math.min(1, spent);
    }
    const pace = ((this.spent() - began) * this.ms) / (plan.width * Math.max(1, tilesLeft(from.board)));
    this.#pace = Math.max(this.#pace / 3, pace);
    this.proven = turn === 0 && beam.exhaustive;
    this.unclearable = this.proven && !beam.cleared;
    const line = playLine(from, beam.line(), isMirrored);
    if (!this.best || line.score > this.best.score) this.best = this.best ? branch(this.best, turn, line) : line;
    return this.best;
  }
}

/** The best line found in about that time. It is the `known` one unless another scores more. */
export function* bestLine(state: State, ms: number, context: SolverContext, known?: Line): Search<SearchResult> {
  const series = new BeamSeries(state, ms, context);
  series.best = known;
  const line = yield* series.run();
  return { ...line, proven: series.proven, unclearable: series.unclearable };
}

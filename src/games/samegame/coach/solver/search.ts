import type { Outlook, Search, SolverContext } from '../../../../core/contract/coach';
import { Random } from '../../../../core/random';
import { EMPTY, countShapes, tilesLeft } from '../../rules/board';
import type { State } from '../../rules';
import { Beam, type Plan } from './beam';
import { mirrorBoard, playLine, type ScoredLine } from './line';
import { CLEARING_ONLY, SCORE_MODELS } from './score-model';
import { careful, WEIGHTS, varied } from './evaluator';

export interface SearchResult extends ScoredLine {
  /** Whether every line was tried, so that none scores more. */
  readonly proven: boolean;
  /** Whether any line clears the board, even if this one does not. */
  readonly outlook: Outlook;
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
const CAREFUL_COST = 1.7;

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

/** A varied plan that takes about this much work, in width times tiles. */
function planFor(state: State, work: number, needsClear: boolean, random: Random): Plan {
  const width = Math.max(1, Math.min(WIDEST, Math.floor(work / tilesLeft(state.board))));
  const order = orderFor(state, random, 0.12);
  const weights = varied(0.4, random);
  if (!needsClear || random.below(3) === 0) return { order, weights, width };
  return { order, weights: careful(weights), width: Math.ceil(width / CAREFUL_COST) };
}

/** Runs beam after beam for about `ms`, each as wide as the pace allows. Keeps `known` unless a line scores more. */
export function* bestLine(start: State, ms: number, context: SolverContext, known?: ScoredLine): Search<SearchResult> {
  const began = context.now();
  const random = new Random(1);
  const model = SCORE_MODELS[start.scoring];
  const spent = (): number => (context.now() - began) / ms;
  const multiple = Math.sqrt(Math.max(1, ms / USUAL_MS));
  let best = known;
  let canClear = known?.clears;
  /** Milliseconds for each unit of width and each tile. */
  let pace = 0.002;
  /** The turn of the best line from which the next beam searches. */
  let turn = 0;
  let plan: Plan = { order: orderFor(start, random, 0), weights: WEIGHTS, width: FIRST_WIDTH };
  // A beam works from the left, and a board is often much easier from one end, so every other beam sees it mirrored.
  for (let isMirrored = false; ; isMirrored = !isMirrored) {
    const from = best?.states[turn] ?? start;
    const beamBegan = spent();
    const beam = new Beam(isMirrored ? mirrorBoard(from.board) : from.board, model.of(from.earned), model, plan);
    while (beam.advance(SLICE)) {
      const progress = Math.min(1, spent());
      if (progress === 1) beam.width = 1;
      yield progress;
    }
    pace = Math.max(pace / 3, ((spent() - beamBegan) * ms) / (plan.width * Math.max(1, tilesLeft(from.board))));
    const line = playLine(from, beam.line(), isMirrored);
    if (!best || line.score > best.score)
      best = playLine(start, [...(best?.moves.slice(0, turn) ?? []), ...line.moves]);
    canClear ||= beam.cleared;
    const used = spent();
    const proven = turn === 0 && beam.exhaustive;
    const withoutClear = proven ? 'unwinnable' : 'unknown';
    const outlook = canClear ? 'winnable' : withoutClear;
    if (proven || !(used < 1)) return { ...best, proven, outlook };

    const late = Math.max(0, used - OPENING_SHARE) / (1 - OPENING_SHARE);
    turn = Math.floor(best.moves.length * (late > 0 ? FIRST_BRANCH + (LAST_BRANCH - FIRST_BRANCH) * late : 0));
    const share = late > 0 ? (1 - OPENING_SHARE) / ENDINGS : OPENING_SHARE / OPENINGS;
    const work = (Math.min(share / multiple, 1 - used) * ms) / pace;
    plan = planFor(best.states[turn], work, turn > 0 && !best.clears, random);
  }
}

/** Looks for any clear, whatever it scores, with ever wider beams for at most `ms`. */
export function* findClear(start: State, ms: number, context: SolverContext): Search<Outlook> {
  const { board } = start;
  const began = context.now();
  const random = new Random(1);
  if ([...countShapes(board).values()].includes(1)) return 'unwinnable';
  for (let round = 0; ; round++) {
    const width = Math.min(WIDEST, Math.ceil(FIRST_WIDTH * 1.6 ** round));
    const plan = { order: orderFor(start, random, 0.12), weights: careful(varied(0.4, random)), width };
    const beam = new Beam(round % 2 === 1 ? mirrorBoard(board) : board, 0, CLEARING_ONLY, plan);
    for (let isRunning = true; isRunning; ) {
      isRunning = beam.advance(SLICE);
      if (beam.cleared) return 'winnable';
      if (!isRunning && beam.exhaustive) return 'unwinnable';
      const progress = (context.now() - began) / ms;
      if (!(progress < 1)) return 'unknown';
      yield progress;
    }
  }
}

import type { Search } from '../../../core/contract/coach';
import type { Stop } from '../../../core/contract/journey';
import type { Draft, Slot, StopMaker } from '../../../core/contract/stop-maker';
import type { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { bareContext } from '../../../core/steady-context';
import { between, countBetween, easeAt } from '../../../core/stops/levels';
import { playOut, quantile } from '../../../core/stops/play-out';
import { bestLine } from '../coach/solver/search';
import { CLEARING_BONUS, rules, type State, scoreOf, standardPoints } from '../rules';
import { type Board, countShapes, groupsOf } from '../rules/board';
import { formatSetup, parseSetup } from '../rules/setup';
import { areAlike, type BoardPlan, drawBoard, outlineFor } from './boards';
import { IDEA_PLANS, type IdeaPlan } from './ideas';
import { endsOf, isWon, winRate } from './measure';
import { commonestShape, players, saving } from './players';

/** In slices of the solver's search. */
const SOLVER_STEPS = 80;
/** Boards with more tiles than this have a fourth shape. */
const THREE_SHAPES = { toClear: 26, toPar: 55 };

interface Position extends Draft {
  readonly start: State;
  /** The lowest score of any win that was seen. */
  readonly poorWin: number;
}

const startOf = (board: Board, par?: number): State =>
  unwrap(rules.start(formatSetup({ board, scoring: 'standard', origin: 'stop', par })));

const scoresOf = (ends: readonly State[]): number[] => ends.map((end) => Number(scoreOf(end)));

const roundDown = (value: number, step: number): number => step * Math.floor(value / step);

function planFor(idea: IdeaPlan, level: number, random: Random): BoardPlan {
  const tiles = countBetween(...idea.tiles, level, random);
  if (!idea.hasPar) {
    const shapes = tiles > THREE_SHAPES.toClear ? 4 : 3;
    return { ...idea, heights: outlineFor(tiles, random), shapes, isMirrored: random.below(4) === 0 };
  }
  const width = Math.floor(Math.sqrt(tiles) * 0.93);
  const heights = Array<number>(width).fill(Math.round(tiles / width));
  return { ...idea, heights, shapes: tiles > THREE_SHAPES.toPar ? 4 : 3 };
}

/** Par is a score that saving the commonest shape reaches with no further thought: nearly always at first, and at last seldom. */
function againstPar(board: Board, level: number): Position | undefined {
  const scores = scoresOf(endsOf(startOf(board), saving(commonestShape(board)), 16));
  const par = roundDown(quantile(scores, level) * between(0.4, 1.15, level), 10);
  if (par < 10 || par >= CLEARING_BONUS) return undefined;
  const start = startOf(board, par);
  return { setup: formatSetup(start), start, poorWin: par };
}

/** The coach plays for score, so it aims at a clear only where the bonus outweighs all that groups can earn. */
const clearingScoresMost = (board: Board): boolean =>
  [...countShapes(board).values()].reduce((sum, count) => sum + standardPoints(count), 0) < CLEARING_BONUS;

/** A board that was seen to clear, that random play passes about as often as it should, and that needs its idea. */
function toClear(start: State, idea: IdeaPlan, level: number): Position | undefined {
  const wanted = easeAt(level) ** 2;
  const isNear = (ends: readonly State[], margin: number): boolean => Math.abs(winRate(ends) - wanted) <= margin;
  if (!clearingScoresMost(start.board) || !isNear(endsOf(start, players.random, 4), 0.45)) return undefined;
  const ends = endsOf(start, players.random, 16);
  if (!isNear(ends, 0.25)) return undefined;
  const wins = (ends.some(isWon) ? ends : endsOf(start, players.lookahead, 2)).filter(isWon);
  if (wins.length === 0 || idea.needsIdea?.(start, ends) === false) return undefined;
  return { setup: formatSetup(start), start, poorWin: Math.min(...scoresOf(wins)) };
}

/** Against a par, a clear earns the second star. Otherwise both marks lie between a poor win and the best line. */
function marksFor({ start, poorWin }: Position, best: number, level: number): number[] {
  if (start.par) return [CLEARING_BONUS, roundDown(between(CLEARING_BONUS, best, 0.6), 50)];
  const share = Math.min(1, between(1.2, 0.8, level));
  const step = share < 1 && best - poorWin > 30 ? 5 : 1;
  return [0.4 * share, share].map((part) => roundDown(Math.ceil(between(poorWin, best, part)), step));
}

function* complete(position: Position, { level }: Slot): Search<Omit<Stop, 'id'> | undefined> {
  const { moves, score, proven } = yield* bestLine(position.start, SOLVER_STEPS, bareContext());
  const best = Number(score);
  const marks = marksFor(position, best, level);
  // Each star must ask for more than the one before.
  if (best < marks[1] || marks[1] <= marks[0] || marks[0] <= position.poorWin) return undefined;
  return { setup: position.setup, marks, line: moves, isOptimal: proven && marks[1] === best };
}

export const maker: StopMaker<Position> = {
  compared: 5,
  mostDraws: 700,
  tries: 5,
  *draw({ idea, level }, random) {
    const plan = IDEA_PLANS[idea];
    const board = drawBoard(planFor(plan, level, random), random);
    if (!board || groupsOf(board).length < 3) return undefined;
    const start = startOf(board);
    if (!plan.showsIdea(start, level > 0.5 && random.below(2) === 0)) return undefined;
    yield 0;
    return plan.hasPar ? againstPar(board, level) : toClear(start, plan, level);
  },
  twinOf(other) {
    const dealt = parseSetup(other);
    return ({ start }) => dealt.ok && areAlike(start.board, dealt.value.board);
  },
  passes: ({ start }, style, random) => playOut(rules, start, players[style], random).isWon,
  complete,
};

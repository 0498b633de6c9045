import { plainContext } from '../../../src/cli/plain-context';
import { finish } from '../../../src/core/contract/coach';
import type { Stop } from '../../../src/core/contract/journey';
import { hashText, Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { bestLine } from '../../../src/games/samegame/coach/solver/search';
import { positions } from '../../../src/games/samegame/positions';
import { CLEARING_BONUS, rules, type State, scoreOf, standardPoints } from '../../../src/games/samegame/rules';
import { type Board, countShapes, groupsOf } from '../../../src/games/samegame/rules/board';
import { formatSetup } from '../../../src/games/samegame/rules/setup';
import { drawBoard } from './boards';
import { isWon, playOut, winRate } from './measure';
import { bestBy, commonestShape, players, saving } from './players';
import { DIFFICULTY, REGION_PLANS, type RegionPlan } from './regions';

/** How many boards that suit a stop are compared, and how many may be drawn to find them. */
const CANDIDATES = 5;
const MOST_DRAWS = 6000;
const TRIES = 80;
/** In readings of a clock that counts them, so that the solver does the same work on any machine. */
const SOLVER_STEPS = 300;
/** In this many stops at the start, any win earns three stars. */
const FREE_STARS = 3;

const startOf = (board: Board, par?: number): State =>
  unwrap(rules.start(formatSetup({ board, scoring: 'standard', origin: 'stop', par })));

const scoresOf = (ends: readonly State[]): number[] => ends.map((end) => Number(scoreOf(end))).sort((a, b) => a - b);

const roundDown = (value: number, step: number): number => step * Math.floor(value / step);

/** A score that saving the commonest shape reaches, with no further thought, half the time or, when hard, a fifth. */
function parFor(board: Board, difficulty: number): number {
  const scores = scoresOf(playOut(startOf(board), saving(commonestShape(board)), 30));
  return Math.max(10, roundDown(scores[Math.floor(scores.length * (0.5 + 0.3 * difficulty))], 10));
}

/** The coach plays for score, so it aims at a clear only where the bonus outweighs all that groups can earn. */
const clearingScoresMost = (board: Board): boolean =>
  [...countShapes(board).values()].reduce((sum, count) => sum + standardPoints(count), 0) < CLEARING_BONUS;

/** The board as a stop, if it offers a choice, uses the idea, and random play passes it about as often as it should. */
function screen(board: Board, region: RegionPlan, difficulty: number): State | undefined {
  if (groupsOf(board).length < 3 || !region.showsIdea(startOf(board), difficulty === 1)) return undefined;
  const target = region.random[0] * (region.random[1] / region.random[0]) ** difficulty;
  if (region.hasPar) {
    const par = parFor(board, difficulty);
    const start = startOf(board, par);
    return par < CLEARING_BONUS && winRate(playOut(start, players.random, 40)) <= target ? start : undefined;
  }
  const start = startOf(board);
  const glance = playOut(start, players.random, Math.ceil(0.5 / target) + 2);
  if (!glance.some(isWon) || winRate(glance) > 0.2 + 2 * target || !clearingScoresMost(board)) return undefined;
  const ends = playOut(start, players.random, TRIES);
  const hasStars = new Set(scoresOf(ends.filter(isWon))).size >= (target > 0.1 && target < 0.5 ? 3 : 2);
  const isOnTarget = Math.abs(winRate(ends) - target) <= 0.03 + target / 5;
  return hasStars && isOnTarget && (region.needsIdea?.(start, ends) ?? true) ? start : undefined;
}

/** Of a few suitable boards, the one that the lookahead player passes as often as it should, and the greedy one no more. */
function choose(plan: string, region: RegionPlan, difficulty: number): State {
  const random: Random = new Random(hashText(plan));
  const candidates: State[] = [];
  for (let draw = 0; draw < MOST_DRAWS && candidates.length < CANDIDATES; draw++) {
    const board = drawBoard(plan, region, random);
    const start = board && screen(board, region, difficulty);
    if (start) candidates.push(start);
  }
  if (candidates.length === 0) throw new Error(`No board suits the plan ${plan}.`);
  const target = region.lookahead[0] + (region.lookahead[1] - region.lookahead[0]) * difficulty;
  const miss = (start: State): number =>
    Math.abs(winRate(playOut(start, players.lookahead, 24)) - target) +
    Math.max(0, winRate(playOut(start, players.greedy, 8)) - target) / 2;
  return bestBy(candidates, (start) => -miss(start));
}

/** Against a par, a clear earns the second star. Otherwise both marks lie between a poor win and the best line. */
function marksFor(start: State, best: number, share: number): number[] {
  if (start.par) return [CLEARING_BONUS, roundDown(CLEARING_BONUS + share * (best - CLEARING_BONUS), 50)];
  const [poor] = scoresOf(playOut(start, players.random, TRIES).filter(isWon));
  const step = share < 1 && best - poor > 30 ? 5 : 1;
  return [0.4 * share, share].map((part) => roundDown(Math.ceil(poor + part * (best - poor)), step));
}

function stopFor(start: State, region: RegionPlan, hasFreeStars: boolean): Stop {
  let steps = 0;
  const { moves, score, proven } = finish(
    bestLine(
      start,
      SOLVER_STEPS,
      plainContext(() => ++steps),
    ),
  );
  const best = Number(score);
  const marks = marksFor(start, best, hasFreeStars ? 0 : region.thirdStar);
  const setup = formatSetup(start);
  if (best < marks[1] || marks[1] < marks[0]) throw new Error(`The solver's line is too poor for ${setup}.`);
  const stop = { id: hashText(setup).toString(36), setup, marks, line: moves };
  return proven && marks[1] === best ? { ...stop, isOptimal: true } : stop;
}

export function generate(): Stop[] {
  return REGION_PLANS.flatMap((region, index) => {
    const { lessons, boards } = region;
    const composed = lessons.map((text) => startOf(unwrap(rules.start(unwrap(positions.read(text, {})))).board));
    const chosen = boards.map((plan, place) => choose(plan, region, DIFFICULTY[lessons.length + place]));
    return [...composed, ...chosen].map((start, place) => stopFor(start, region, index === 0 && place < FREE_STARS));
  });
}

import { plainContext } from '../../../src/cli/plain-context';
import { finish } from '../../../src/core/contract/coach';
import type { Stop } from '../../../src/core/contract/journey';
import { hashText } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { bestLine } from '../../../src/games/samegame/coach/solver/search';
import { positions } from '../../../src/games/samegame/positions';
import { CLEARING_BONUS, rules, type State, scoreOf, standardPoints } from '../../../src/games/samegame/rules';
import { type Board, countShapes, groupsOf } from '../../../src/games/samegame/rules/board';
import { formatSetup } from '../../../src/games/samegame/rules/setup';
import type { StopMaker } from '../select';
import { drawBoard } from './boards';
import { isWon, playOut, winRate } from './measure';
import { commonestShape, players, saving } from './players';
import { REGION_PLANS, type RegionPlan } from './regions';

/** For the hardest stops, thousands of boards may be drawn before one suits. */
const MOST_DRAWS = 30_000;
const TRIES = 80;
/** In readings of a clock that counts them, so that the solver does the same work on any machine. */
const SOLVER_STEPS = 300;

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

/** Against a par, a clear earns the second star. Otherwise both marks lie between a poor win and the best line. */
function marksFor(start: State, best: number, share: number): number[] {
  if (start.par) return [CLEARING_BONUS, roundDown(CLEARING_BONUS + share * (best - CLEARING_BONUS), 50)];
  const [poor] = scoresOf(playOut(start, players.random, TRIES).filter(isWon));
  const step = share < 1 && best - poor > 30 ? 5 : 1;
  return [0.4 * share, share].map((part) => roundDown(Math.ceil(poor + part * (best - poor)), step));
}

function stopFor(start: State, region: RegionPlan, hasFreeStars: boolean): Stop | undefined {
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
  if (best < marks[1] || marks[1] < marks[0]) return undefined;
  const stop = { id: hashText(setup).toString(36), setup, marks, line: moves };
  return proven && marks[1] === best ? { ...stop, isOptimal: true } : stop;
}

export const maker: StopMaker<State> = {
  compared: 5,
  composed({ region, place }) {
    const lesson = REGION_PLANS[region].lessons.at(place);
    return lesson === undefined ? undefined : startOf(unwrap(rules.start(unwrap(positions.read(lesson, {})))).board);
  },
  *candidates({ region, place, difficulty }, random) {
    const plan = REGION_PLANS[region];
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const board = drawBoard(plan.boards[place - plan.lessons.length], plan, random);
      const start = board && screen(board, plan, difficulty);
      if (start) yield start;
    }
  },
  passRates: (start) => ({
    lookahead: winRate(playOut(start, players.lookahead, 24)),
    greedy: winRate(playOut(start, players.greedy, 8)),
  }),
  stopOf: (start, { region, hasFreeStars }) => stopFor(start, REGION_PLANS[region], hasFreeStars),
};

import type { Random } from '../../../src/core/random';
import { possibleFinishes } from '../../../src/games/pegs/coach/solver/layout';
import { game } from '../../../src/games/pegs/game';
import { type Board, holesOf, PEG, pegsOf } from '../../../src/games/pegs/rules/board';
import type { Game } from '../../../src/core/contract/game';
import { passRate, type SimulatedPlayer } from '../simulation';
import type { Builder } from './candidates';
import { winChance } from './chances';
import { players } from './players';
import { imagesOf, isSymmetric, layoutOf, linesOf, shapeOf } from './positions';
import { setupOf } from './stop';

const CANDIDATES = 2500;
const EXAMINED = 250;
const FINALISTS = 20;
const TRIES = 12;

/** What is wanted of one stop. */
export interface Recipe {
  readonly shapes: readonly Board[];
  readonly build: Builder;
  readonly pegs: number;
  /** The pass rate to aim for, as `easeOf` measures it. */
  readonly ease: number;
  /** Whether the region's idea matters on a winnable board. */
  readonly needsIdea?: (board: Board) => boolean;
}

/** The mean pass rate of the three simulated players. */
export function easeOf(board: Board): number {
  const stop = { setup: setupOf(board), line: pegsOf(board).map(String) };
  const rates = Object.values(players).map((player) => passRate(game as Game, stop, player as SimulatedPlayer, TRIES));
  return rates.reduce((sum, rate) => sum + rate) / rates.length;
}

/** Higher for a figure that is symmetric, hangs together and fills its board, on a shape that has been little used. */
function looksOf(board: Board, chosen: readonly Board[]): number {
  const pegs = pegsOf(board);
  const pairs = linesOf(board).filter(({ from, over }) => board.cells[from] === PEG && board.cells[over] === PEG);
  const together = new Set(pairs.flatMap(({ from, over }) => [from, over])).size / pegs.length;
  const repeats = chosen.slice(-12).filter((other) => shapeOf(other) === shapeOf(board)).length;
  return Number(isSymmetric(board)) + together / 2 + pegs.length / holesOf(board).length - 0.6 * repeats;
}

/** Whether all pegs but one or two can be laid on the other's, by turning, reflecting and sliding. */
function areTwins(one: Board, other: Board): boolean {
  const [mine, theirs] = [one, other].map((board) =>
    pegsOf(board).map((peg) => [peg % board.width, Math.floor(peg / board.width)]),
  );
  const needed = Math.max(mine.length, theirs.length) - Math.floor(mine.length / 7);
  if (one.lattice !== other.lattice || Math.min(mine.length, theirs.length) < needed) return false;
  return imagesOf(mine).some((image) => {
    const shifts = image.flatMap(([x, y]) => theirs.map(([across, down]) => 100 * (across - x) + down - y));
    return shifts.some((shift) => shifts.filter((same) => same === shift).length >= needed);
  });
}

/** Of the best-looking candidates that can be won and need the idea, the one nearest the ease that is wanted. */
export function select(recipe: Recipe, chosen: readonly Board[], random: Random): Board {
  const { shapes, build, pegs, ease, needsIdea = () => true } = recipe;
  const built = Array.from({ length: CANDIDATES }, () => build(random.pick(shapes), pegs, random) ?? []).flat();
  const ranked = [...new Map(built.map((board) => [setupOf(board), board])).values()]
    .filter((board) => possibleFinishes(layoutOf(board), layoutOf(board).pegsOf(board)).length > 0)
    .map((board) => ({ board, looks: looksOf(board, chosen) }))
    .sort((a, b) => b.looks - a.looks);
  const finalists: { board: Board; merit: number }[] = [];
  for (const { board, looks } of ranked.slice(0, EXAMINED)) {
    if (chosen.some((other) => areTwins(board, other)) || winChance(board) === 0 || !needsIdea(board)) continue;
    finalists.push({ board, merit: looks - 5 * Math.abs(easeOf(board) - ease) });
    if (finalists.length === FINALISTS) break;
  }
  if (finalists.length === 0) throw new Error(`No board of ${pegs} pegs suits a recipe with an ease of ${ease}.`);
  return finalists.sort((a, b) => b.merit - a.merit)[0].board;
}

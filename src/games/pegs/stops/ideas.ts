// What each region's idea asks of a board.
import type { Random } from '../../../core/random';
import { countBetween } from '../../../core/stops/levels';
import type { ShortWin } from '../coach/solver/chains';
import { type Board, pegsOf } from '../rules/board';
import { backwards, type Builder, figure, packagesOn, packed } from './builders';
import { winChance } from './chances';
import { ELL, SIX, THREE } from './packages';
import { CENTRAL, ENGLISH, LARGE_TRIANGLE, MEDIUM, SMALL, TINY, TRIANGLE } from './shapes';

export interface Recipe {
  readonly shapes: readonly Board[];
  readonly build: Builder;
  readonly pegs: number;
  /** Whether the last peg has a hole to aim for. */
  readonly hasGoal?: boolean;
  /** Whether the idea matters on a winnable board. */
  readonly needsIdea?: (board: Board, shortest: ShortWin) => boolean;
}

/** The pegs that clear packages are left over, and need an ending of their own. */
const LEAST_ENDING = 2;

function shapesFor(pegs: number): Board[] {
  if (pegs <= 6) return [...TINY, ...SMALL];
  return pegs <= 9 ? [...SMALL, ...MEDIUM] : MEDIUM;
}

/** A player who clears these packages on sight wins twice as often as one who does not know them, or loses half as often. */
const rewards =
  (drawings: readonly string[]) =>
  (board: Board): boolean => {
    const without = winChance(board);
    const known = drawings.flatMap((drawing) => packagesOn(board, drawing));
    return winChance(board, known) >= Math.min(2 * without, (1 + without) / 2);
  };

/** The first package, and as many of the others as there are pegs for. */
function packages(pegs: number, drawings: readonly string[]): Recipe {
  const sizeOf = (some: readonly string[]): number => some.join('').split('x').length - 1;
  const used = drawings.filter((_, index) => index === 0 || sizeOf(drawings.slice(0, index + 1)) + 3 <= pegs);
  return {
    shapes: shapesFor(pegs),
    build: packed(...used),
    pegs: Math.max(pegs, sizeOf(used) + LEAST_ENDING),
    needsIdea: rewards([...new Set(used)]),
  };
}

/** The shortest win has more than two and a half jumps to a move. */
const hasLongChains = (board: Board, { score }: ShortWin): boolean => 2.5 * score < pegsOf(board).length - 1;

function pattern(pegs: number, random: Random): Recipe {
  const shapes = random.pick([pegs <= 10 ? TRIANGLE : LARGE_TRIANGLE, LARGE_TRIANGLE, MEDIUM, ENGLISH]);
  return { shapes, build: figure, pegs, hasGoal: true };
}

export function recipeFor(idea: number, level: number, random: Random): Recipe {
  const pegs = (easiest: number, hardest: number): number => countBetween(easiest, hardest, level, random);
  const plain = (count: number, loyalty: number): Recipe => ({
    shapes: shapesFor(count),
    build: backwards(loyalty),
    pegs: count,
  });
  const recipes: (() => Recipe)[] = [
    () => ({ ...plain(pegs(4.5, 16), 40), ...(random.below(2) === 0 && { build: figure }) }),
    () => packages(pegs(5, 15), [THREE, THREE, THREE]),
    () => packages(pegs(7, 15), [random.pick([ELL, SIX]), random.pick([THREE, ELL, SIX])]),
    () => ({ ...plain(pegs(5, 17), 90), needsIdea: hasLongChains }),
    () => pattern(pegs(5, 16), random),
    () => ({ shapes: CENTRAL, build: backwards(30), pegs: pegs(5, 19), hasGoal: true }),
  ];
  return recipes[idea]();
}

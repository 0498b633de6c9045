import type { SolverContext } from '../../../../core/contract/coach';
import { type Board, type Direction, legalDirections, opposite, type Path, slide } from '../../rules/board';

/** A solution, and whether it is proven that none is shorter. */
export interface Plan {
  readonly path: Path;
  readonly proven: boolean;
}

/** One series of moves and then another, without any move that the next takes straight back. */
export function joined(first: Path, then: Path): Direction[] {
  const path: Direction[] = [];
  for (const direction of [...first, ...then]) {
    if (path.at(-1) === opposite(direction)) path.pop();
    else path.push(direction);
  }
  return path;
}

/** The shorter plan; of equals, the first unless only the second is proven. */
export const betterOf = (a: Plan, b: Plan): Plan => (b.path.length < a.path.length || (b.proven && !a.proven) ? b : a);

const MOST_POSITIONS = 20_000;
/** How many moves off a known plan the player may go and still be led back to it. */
const MAX_DETOUR = 5;

const keyOf = ({ width, tiles, goal = [] }: Board): string => `${String.fromCharCode(width, ...tiles)}/${goal.join()}`;

/**
 * The best plan known from each position along the plans given out. A plan is only ever replaced by a shorter one, so
 * each hint that is followed leaves fewer moves than the last, and hints cannot go in circles.
 */
class PlanCache {
  /** By stamp: the plan that gave a deal its par. It is never replaced, since par stays on the screen. */
  readonly pars = new Map<number, Plan>();
  readonly #known = new Map<string, { readonly plan: Plan; readonly made: number }>();

  add(start: Board, plan: Plan): void {
    if (this.#known.size > MOST_POSITIONS) this.#known.clear();
    let board = start;
    plan.path.forEach((direction, made) => {
      const old = this.#known.get(keyOf(board));
      const isShorter = !old || plan.path.length - made < old.plan.path.length - old.made;
      if (isShorter || plan.proven) this.#known.set(keyOf(board), { plan, made });
      board = slide(board, [direction]);
    });
  }

  at(board: Board): Plan | undefined {
    const entry = this.#known.get(keyOf(board));
    return entry && { path: entry.plan.path.slice(entry.made), proven: entry.plan.proven };
  }

  /** The best plan from here, allowing for a few moves to join one. */
  near(board: Board, reach = MAX_DETOUR, cameBy?: Direction): Plan | undefined {
    const here = this.at(board);
    if (reach === 0 || here?.proven) return here;
    const onward = legalDirections(board).filter((direction) => opposite(direction) !== cameBy);
    const plans = onward.flatMap((direction) => {
      const plan = this.near(slide(board, [direction]), reach - 1, direction);
      return plan ? [{ path: joined([direction], plan.path), proven: false }] : [];
    });
    return here ? plans.reduce(betterOf, here) : plans.sort((a, b) => a.path.length - b.path.length).at(0);
  }
}

const caches = new WeakMap<SolverContext, PlanCache>();

/** Each context has its own cache. */
export function cacheOf(context: SolverContext): PlanCache {
  const cache = caches.get(context) ?? new PlanCache();
  caches.set(context, cache);
  return cache;
}

import { opposite, type Direction } from '../rules/board';

/** A solution, and whether it is proven that none is shorter. */
export interface Plan {
  readonly path: readonly Direction[];
  readonly proven: boolean;
}

/** One series of moves and then another, without any move that the next takes straight back. */
export function joined(first: readonly Direction[], then: readonly Direction[]): Direction[] {
  const path: Direction[] = [];
  for (const direction of [...first, ...then]) {
    if (path.at(-1) === opposite(direction)) path.pop();
    else path.push(direction);
  }
  return path;
}

export const backwards = (path: readonly Direction[]): Direction[] => path.map(opposite).reverse();

/** The shorter line; of equals, the first unless only the second is proven. */
export const betterOf = (a: Plan, b: Plan): Plan => (b.path.length < a.path.length || (b.proven && !a.proven) ? b : a);

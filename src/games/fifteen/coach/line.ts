import { opposite, type Way } from '../rules/board';

/** A solution, and whether it is proven that none is shorter. */
export interface Line {
  readonly ways: readonly Way[];
  readonly proven: boolean;
}

/** One series of moves and then another, without any move that the next takes straight back. */
export function joined(first: readonly Way[], then: readonly Way[]): Way[] {
  const ways: Way[] = [];
  for (const way of [...first, ...then]) {
    if (ways.at(-1) === opposite(way)) ways.pop();
    else ways.push(way);
  }
  return ways;
}

export const backwards = (ways: readonly Way[]): Way[] => ways.map(opposite).reverse();

/** The shorter line; of equals, the first unless only the second is proven. */
export const betterOf = (a: Line, b: Line): Line => (b.ways.length < a.ways.length || (b.proven && !a.proven) ? b : a);

import type { Variant } from '../contract/game';
import type { Side } from '../records/summary';
import { compareResults } from './ranking';

/** One player's results in a match, by game. */
export interface Column {
  readonly player: string;
  readonly name: string;
  readonly sides: Readonly<Record<string, Side | undefined>>;
}

/** Whether a result is the best alone, among two or more first tries. */
export function winsGame(variant: Variant, side: Side | undefined, all: readonly (Side | undefined)[]): boolean {
  const others = all.filter((other) => other !== undefined).filter((other) => other !== side && !other.practice);
  return (
    !!side && !side.practice && others.length > 0 && others.every((other) => compareResults(variant, side, other) < 0)
  );
}

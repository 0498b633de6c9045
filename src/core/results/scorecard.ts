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

/** Who has won most of a match's games. Undefined until two have played them all, and empty for a draw. */
export function winnersOf(
  games: readonly { game: string; variant: Variant }[],
  columns: readonly Column[],
): [] | [Column] | undefined {
  const done = columns.filter(({ sides }) => games.every(({ game }) => sides[game]));
  if (done.length < 2) return undefined;
  const sidesAt = (game: string): (Side | undefined)[] => columns.map(({ sides }) => sides[game]);
  const wins = done.map(
    ({ sides }) => games.filter(({ game, variant }) => winsGame(variant, sides[game], sidesAt(game))).length,
  );
  const leaders = done.filter((_, index) => wins[index] === Math.max(...wins));
  return leaders.length === 1 ? [leaders[0]] : [];
}

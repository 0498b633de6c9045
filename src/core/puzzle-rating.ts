// How hard a puzzle is, in any game: the chance that a few simulated players solve it, as an Elo rating.

/** The rating that a game's mix of simulated players stands for. */
const SIMULATED_RATING = 1000;

/** A turn that keeps the win. */
export interface RightTurn<Position> {
  readonly next: Position;
  /** For each player, the chance that they choose it. */
  readonly picks: readonly number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The chance of each turn for a player who takes one of the highest value or, `careless` of the time, any. */
export function picksOfBest(values: readonly number[], careless: number): number[] {
  const best = Math.max(...values);
  const ties = values.filter((value) => value === best).length;
  return values.map((value) => careless / values.length + (value === best ? (1 - careless) / ties : 0));
}

/** The chance of each turn for a player who takes them in proportion to their appeal. */
export function picksByAppeal(appeals: readonly number[]): number[] {
  const total = sum(appeals);
  return appeals.map((appeal) => appeal / total);
}

/** Follows the players down every right line at once, a turn at a time. A hard puzzle is solved too seldom to sample. */
export class PuzzleRating<Position> {
  readonly #keyOf: (position: Position) => string;
  readonly #players: number;
  /** Where the right lines have got to, and each player's chance of being there. */
  #reached: { readonly position: Position; readonly chances: readonly number[] }[];

  constructor(start: Position, players: number, keyOf: (position: Position) => string) {
    this.#keyOf = keyOf;
    this.#players = players;
    this.#reached = [{ position: start, chances: Array<number>(players).fill(1) }];
  }

  get positions(): Position[] {
    return this.#reached.map(({ position }) => position);
  }

  /** Of a puzzle that asks for as many turns as have been added. */
  get value(): number {
    const chance = sum(this.#reached.flatMap(({ chances }) => chances)) / this.#players;
    const bounded = Math.min(0.97, Math.max(0.0003, chance));
    return Math.round(SIMULATED_RATING + 400 * Math.log10((1 - bounded) / bounded));
  }

  /** A position with no right turns is one that is already won, and stays. */
  addTurn(rightTurnsAt: (position: Position) => readonly RightTurn<Position>[]): void {
    const after = new Map<string, { position: Position; chances: readonly number[] }>();
    const arrive = (position: Position, chances: readonly number[]): void => {
      const key = this.#keyOf(position);
      const before = after.get(key)?.chances;
      after.set(key, { position, chances: chances.map((chance, player) => chance + (before?.[player] ?? 0)) });
    };
    for (const { position, chances } of this.#reached) {
      const turns = rightTurnsAt(position);
      if (turns.length === 0) arrive(position, chances);
      for (const { next, picks } of turns) {
        const onward = chances.map((chance, player) => chance * picks[player]);
        arrive(next, onward);
      }
    }
    this.#reached = [...after.values()];
  }
}

import type { Search } from '../../../core/contract/coach';
import type { RightTurn } from '../../../core/puzzle-rating';
import { PuzzleRating, picksByAppeal } from '../../../core/puzzle-rating';
import { type Choice, choicesAt, type Position, type Prover } from './prover';

/** How many lone tiles the last of a shape counts as. */
const LAST_OF_SHAPE = 4;
/** How many times less tempting a move is for each lone tile that it leaves. */
const DISLIKE = 1.8;
/** With more right lines than this, a longer puzzle is slow to rate and hardly any harder. */
const MOST_LINES = 2;

/** The fewest lone tiles left after a move and that many more. */
function untidiness({ next, strands }: Choice, depth: number): number {
  const choices = choicesAt(next);
  const lone =
    depth > 0 && choices.length > 0
      ? Math.min(...choices.map((choice) => untidiness(choice, depth - 1)))
      : choices.reduce((count, { size }) => count - size, next.replaceAll('/', '').length);
  return lone + (strands ? LAST_OF_SHAPE : 0);
}

/** Each takes a group with a chance in proportion to this: one likes large groups, and two look ahead. */
const PLAYERS: readonly ((choice: Choice) => number)[] = [
  ({ size }) => size ** 2,
  (choice) => DISLIKE ** -untidiness(choice, 0),
  (choice) => DISLIKE ** -untidiness(choice, 1),
];

/** Undefined unless every move is decided. At the start, some must be right and some wrong. */
function* rightTurnsAt(
  position: Position,
  isStart: boolean,
  prover: Prover,
): Search<RightTurn<Position>[] | undefined> {
  const choices = choicesAt(position);
  const verdicts: (boolean | undefined)[] = [];
  for (const choice of choices) verdicts.push(yield* prover.works(choice));
  if (verdicts.includes(undefined) || (isStart && new Set(verdicts).size < 2)) return undefined;
  const picks = PLAYERS.map((appealOf) => picksByAppeal(choices.map(appealOf)));
  // Looking ahead costs about as much as searching this many positions.
  prover.work += choices.length ** 2;
  const turns = choices.map(({ next }, index) => ({ next, picks: picks.map((player) => player[index]) }));
  return turns.filter((_, index) => verdicts[index]);
}

/** A position's rating as a puzzle of one turn, of two, and so on. Empty unless its first turn can be got wrong. */
export function* ratingsOf(start: Position, turns: number, prover: Prover): Search<number[]> {
  const ratings: number[] = [];
  const rating = new PuzzleRating(start, PLAYERS.length, String);
  while (ratings.length < turns && rating.positions.length <= MOST_LINES) {
    const proven = new Map<Position, RightTurn<Position>[]>();
    for (const position of rating.positions) {
      const right = yield* rightTurnsAt(position, position === start, prover);
      if (!right) return ratings;
      proven.set(position, right);
    }
    rating.addTurn((position) => proven.get(position) ?? []);
    ratings.push(rating.value);
  }
  return ratings;
}

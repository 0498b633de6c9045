import type { Search } from '../../../core/contract/coach';
import { puzzleRating } from '../../../core/contract/training';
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

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * A position's rating as a puzzle of one turn, of two, and so on. The players' chances are summed over every line, since
 * a hard puzzle is solved too seldom to sample. Empty unless the first turn is proven to have right and wrong answers.
 */
export function* ratingsOf(start: Position, turns: number, prover: Prover): Search<number[]> {
  const ratings: number[] = [];
  let reached = new Map([[start, PLAYERS.map(() => 1)]]);
  while (ratings.length < turns && reached.size <= MOST_LINES) {
    const after = new Map<Position, number[]>();
    const add = (position: Position, chanceOf: (player: number) => number): unknown =>
      after.set(
        position,
        PLAYERS.map((_, player) => (after.get(position)?.[player] ?? 0) + chanceOf(player)),
      );
    for (const [position, chances] of reached) {
      if (position === '') add(position, (player) => chances[player]);
      const choices = choicesAt(position);
      const verdicts: (boolean | undefined)[] = [];
      for (const choice of choices) verdicts.push(yield* prover.works(choice));
      if (verdicts.includes(undefined) || (position === start && new Set(verdicts).size < 2)) return ratings;
      const appeals = PLAYERS.map((player) => choices.map(player));
      choices.forEach(({ next }, index) => {
        if (verdicts[index]) add(next, (player) => (chances[player] * appeals[player][index]) / sum(appeals[player]));
      });
      // Looking ahead costs about as much as searching this many positions.
      prover.work += choices.length ** 2;
    }
    reached = after;
    ratings.push(puzzleRating(sum([...reached.values()].flat()) / PLAYERS.length));
  }
  return ratings;
}

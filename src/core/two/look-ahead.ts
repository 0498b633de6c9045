import type { Search } from '../contract/coach';
import type { Random } from '../random';

/** A game by turns as a search sees it, in whatever form is quickest. */
export interface Tree<Position, Choice> {
  choices(position: Position): readonly Choice[];
  after(position: Position, choice: Choice): Position;
  /** What a choice is worth at once to whoever makes it. */
  gain(position: Position, choice: Choice): number;
  /** What it is worth to have no choice. */
  readonly stuck: number;
}

/** What the player to move can gain over the other in that many moves, if it lies between `least` and `most`. */
function worthOf<Position, Choice>(
  tree: Tree<Position, Choice>,
  position: Position,
  depth: number,
  least: number,
  most: number,
): number {
  if (depth === 0 && tree.stuck === 0) return 0;
  const choices = tree.choices(position);
  if (choices.length === 0) return tree.stuck;
  if (depth === 0) return 0;
  let best = -Infinity;
  for (const choice of choices) {
    const gain = tree.gain(position, choice);
    const reply = worthOf(tree, tree.after(position, choice), depth - 1, gain - most, gain - Math.max(least, best));
    best = Math.max(best, gain - reply);
    if (best >= most) break;
  }
  return best;
}

export interface Sight {
  /** In moves, by either player. */
  readonly depth: number;
  /** Each choice is misjudged by up to this much. */
  readonly noise: number;
}

/** The best choice as far as can be seen. Level ones are picked between by chance. */
export function* lookAhead<Position, Choice>(
  tree: Tree<Position, Choice>,
  position: Position,
  { depth, noise }: Sight,
  random: Random,
): Search<Choice> {
  const choices = random.shuffled(tree.choices(position));
  let best = { choice: choices[0], worth: -Infinity };
  for (const [index, choice] of choices.entries()) {
    const gain = tree.gain(position, choice) + random.below(noise + 1);
    const worth = gain - worthOf(tree, tree.after(position, choice), depth - 1, -Infinity, gain - best.worth);
    if (worth > best.worth) best = { choice, worth };
    yield index / choices.length;
  }
  return best.choice;
}

// The game in which the last to jump wins: its deals, and how the coach plays it.
import type { Search } from '../../core/contract/coach';
import type { Opponent, Strength } from '../../core/contract/duo';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { unwrap } from '../../core/result';
import { lookAhead, type Sight, type Tree } from '../../core/two/look-ahead';
import type { State } from './rules';
import { allLines, type Board, HOLE, holesOf, type Jump, pegsOf } from './rules/board';
import { formatJump, formatPosition, parsePosition } from './rules/notation';

/** At most six wide, so that the pegs are large, and with at most 31 holes, so that a position is one number. */
const SHAPES = [
  'xxxxx/xxxxx/xxxxx/xxxxx/xxxxx',
  'triangle:x/xx/xxx/xxxx/xxxxx/xxxxxx',
  '##xx##/#xxxx#/xxxxxx/xxxxxx/#xxxx#/##xx##',
  '#xxx#/xxxxx/xxxxx/xxxxx/xxxxx/#xxx#',
];

/** Odd and even alike, since the number of pegs leans a round towards one player. */
const EMPTY_HOLES = [2, 3];
const TRIALS = 40;
const LEAST_MEAN_JUMPS = 14;

const SIGHTS: Record<Strength, Sight> = {
  1: { depth: 1, noise: 0 },
  2: { depth: 4, noise: 0 },
  3: { depth: 8, noise: 0 },
};

/** A jump as bits: the three holes that it changes, and the two of them that need pegs. */
interface Line {
  readonly jump: Jump;
  readonly changed: number;
  readonly needed: number;
}

/** A position has a bit for each hole of the board, set where it holds a peg. */
function treeOf(board: Board): { tree: Tree<number, Line>; start: number } {
  const holes = holesOf(board);
  const bitsOf = (cells: number[]): number => cells.reduce((bits, cell) => bits | (1 << holes.indexOf(cell)), 0);
  const lines = allLines(board).map((jump) => ({
    jump,
    changed: bitsOf([jump.from, jump.over, jump.to]),
    needed: bitsOf([jump.from, jump.over]),
  }));
  const tree: Tree<number, Line> = {
    choices: (pegs) => lines.filter(({ changed, needed }) => (pegs & changed) === needed),
    after: (pegs, { changed }) => pegs ^ changed,
    gain: () => 0,
    stuck: -1,
  };
  return { tree, start: bitsOf(pegsOf(board)) };
}

function jumpsAtRandom(tree: Tree<number, Line>, pegs: number, random: Random): number {
  const choices = tree.choices(pegs);
  return choices.length === 0 ? 0 : 1 + jumpsAtRandom(tree, tree.after(pegs, random.pick(choices)), random);
}

/** Tried by random play, in which the first player wins the rounds of odd length. */
function isLongAndEven(board: Board, random: Random): boolean {
  const { tree, start } = treeOf(board);
  const lengths = Array.from({ length: TRIALS }, () => jumpsAtRandom(tree, start, random));
  const mean = lengths.reduce((sum, length) => sum + length) / TRIALS;
  const firstWins = lengths.filter((length) => length % 2 === 1).length / TRIALS;
  return mean >= LEAST_MEAN_JUMPS && Math.abs(firstWins - 0.5) <= 0.1;
}

export function* dealForTurns(random: Random): Search<Setup> {
  const shape = unwrap(parsePosition(random.pick(SHAPES)));
  for (;;) {
    const empty = random.shuffled(holesOf(shape)).slice(0, random.pick(EMPTY_HOLES));
    const cells = Array.from(shape.cells, (cell, index) => (empty.includes(index) ? HOLE : cell)).join('');
    const board = { ...shape, cells };
    if (isLongAndEven(board, random)) return formatPosition(board);
    yield 0;
  }
}

export const opponent: Opponent<State> = {
  *choose(state, strength, random) {
    const { tree, start } = treeOf(state);
    const { jump } = yield* lookAhead(tree, start, SIGHTS[strength], random);
    return formatJump(state, jump);
  },
  pace: (_, random) => 1000 + random.below(1200),
};

import type { Search } from '../../core/contract/coach';
import type { Opponent, Strength } from '../../core/contract/duo';
import type { Move } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { BLANK, type Board, findSwaps, type Swap } from './rules/board';
import { type Cascade, resolve } from './rules/cascade';
import { formatSwap } from './rules/notation';
import type { State } from './rules/state';

interface Skill {
  /** In swaps, by either player. */
  readonly depth: number;
  /** Each swap is misjudged by up to this many points. */
  readonly noise: number;
  /** Its quickest move, in milliseconds. */
  readonly pace: number;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  1: { depth: 1, noise: 1500, pace: 1500 },
  2: { depth: 1, noise: 250, pace: 1350 },
  3: { depth: 2, noise: 0, pace: 1200 },
};
const PACE_SPREAD = 900;
/** About what a swap scores among jewels that have yet to be seen. */
const USUAL_POINTS = 100;
/** A later swap counts for less, since new jewels may spoil it or offer a better one. */
const TRUST = 0.8;
/** Three jewels, and three more in a cascade. It about makes up for the other player having the last turn. */
const FAIR_OPENING = 180;

/** What a player can foresee: no new jewel matches anything. */
const visibleCascade = (board: Board, swap: Swap): Cascade => resolve(board, swap, () => BLANK);

const makesSpecial = ({ waves }: Cascade): boolean => waves.some(({ specials }) => specials.length > 0);

export const offersHeadStart = ({ board, possible }: State): boolean =>
  possible
    .map((swap) => visibleCascade(board, swap))
    .some((cascade) => makesSpecial(cascade) || cascade.points > FAIR_OPENING);

/** How far a swap puts its player ahead. After a special, the next swap is their own. */
function worthOf(before: Board, swap: Swap, depth: number): number {
  const cascade = visibleCascade(before, swap);
  const { board, points } = cascade;
  const replies = depth > 1 ? findSwaps(board).map((reply) => worthOf(board, reply, depth - 1)) : [];
  const next = TRUST * (replies.length > 0 ? Math.max(...replies) : USUAL_POINTS);
  return makesSpecial(cascade) ? points + next : points - next;
}

function* choose({ board, possible }: State, strength: Strength, random: Random): Search<Move> {
  const { depth, noise } = SKILLS[strength];
  let best = { swap: possible[0], worth: -Infinity };
  for (const [index, swap] of random.shuffled(possible).entries()) {
    const worth = worthOf(board, swap, depth) + random.below(noise + 1);
    if (worth > best.worth) best = { swap, worth };
    yield index / possible.length;
  }
  return formatSwap(best.swap);
}

export const opponent: Opponent<State> = {
  choose,
  pace: (strength, random) => SKILLS[strength].pace + random.below(PACE_SPREAD),
};

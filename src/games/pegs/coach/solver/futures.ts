import type { Search } from '../../../../core/contract/coach';
import { bitsOf, type Holes, type Layout } from './layout';
import { PositionSet } from './position-set';

/** A few hundredths of a second's work. */
const MOST_POSITIONS = 100_000;
const BATCH_SIZE = 2000;
/** A set of pegs is one word. */
const MOST_PEGS = 31;

/** What can still happen, over every way of playing on. */
export interface Futures {
  /** The pegs, in groups such that no jump ever joins one to another. The smallest is first. */
  readonly groups: readonly Holes[];
  /** The pairs of pegs of which at least one always stays where it is, never jumping and never taken. */
  readonly rivals: readonly Holes[];
}

function groupsOf(layout: Layout, pegs: Holes, lines: Iterable<number>): Holes[] {
  let labels = layout.cells.map((_, hole) => hole);
  for (const line of lines) {
    const { from, over, to } = layout.lines[line];
    const joined = [labels[from], labels[over], labels[to]];
    labels = labels.map((label) => (joined.includes(label) ? joined[0] : label));
  }
  const groups = [...new Set(labels)].map((label) => pegs.filter((peg) => labels[peg] === label));
  return groups.filter((group) => group.length > 0).sort((one, other) => one.length - other.length);
}

/** Visits every position that can follow, breadth first. Undefined if there are too many. */
export function* futuresOf(layout: Layout, pegs: Holes): Search<Futures | undefined> {
  if (pegs.length > MOST_PEGS) return undefined;
  const { flips, lines } = layout;
  const bits = layout.cells.map((_, hole) => (pegs.includes(hole) ? 1 << pegs.indexOf(hole) : 0));
  const seen = new PositionSet();
  const legal = new Int32Array(lines.length);
  const played = new Set<number>();
  // For each position, the pegs that some way there has used; for each hole, those used by the time it is emptied.
  const used = new Int32Array(MOST_POSITIONS + lines.length);
  const usedBy = new Int32Array(bits.length);
  seen.add(...bitsOf(pegs));
  for (let place = 0; place < seen.size; place++) {
    if (seen.size > MOST_POSITIONS) return undefined;
    if (place % BATCH_SIZE === 0) yield seen.size / MOST_POSITIONS;
    const a = seen.words[3 * place];
    const b = seen.words[3 * place + 1];
    const c = seen.words[3 * place + 2];
    for (let index = layout.legal(a, b, c, legal, 0) - 1; index >= 0; index--) {
      const line = legal[index];
      const { from, over } = lines[line];
      const usedNow = used[place] | bits[from] | bits[over];
      used[seen.placeOf(a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2])] |= usedNow;
      usedBy[from] |= usedNow;
      usedBy[over] |= usedNow;
      played.add(line);
    }
  }
  const areRivals = (one: number, other: number): boolean =>
    one < other && !(usedBy[one] & bits[other]) && !(usedBy[other] & bits[one]);
  return {
    groups: groupsOf(layout, pegs, played),
    rivals: pegs.flatMap((one) => pegs.filter((other) => areRivals(one, other)).map((other) => [one, other])),
  };
}

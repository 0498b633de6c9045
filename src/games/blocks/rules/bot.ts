import type { Random } from '../../../core/random';
import { type Kind, type Piece, shapeOf } from './pieces';
import { EMPTY, heightsOf, type Stack, WIDTH } from './stack';

export interface Skill {
  /** It misjudges each place by less than this. */
  readonly noise: number;
  /** It saves up for four rows while its stack is lower than this, and has no gap. */
  readonly nerve: number;
}

const SAVING_CLEARS = [0, 40, 40, 30, -200];
const DIGGING_CLEARS = [0, -20, -50, -80, -200];

/** How uneven the top is, leaving out one column. */
function roughness(heights: readonly number[], shaft: number): number {
  let cost = 0;
  let previous = heights[shaft === 0 ? 1 : 0];
  heights.forEach((height, x) => {
    if (x === shaft) return;
    const step = Math.abs(height - previous);
    cost += step * (4 + step);
    previous = height;
  });
  return cost;
}

/**
 * Where the opponent in Versus drops one of these pieces. It weighs at most 34 places a piece, in whole numbers.
 * Saved games depend on every choice, so it is never tuned.
 */
export function choosePlace(stack: Stack, kinds: readonly Kind[], { noise, nerve }: Skill, random: Random): Piece {
  const heights = heightsOf(stack);
  const spaces = stack.map((row) => row.split(EMPTY).length - 1);
  const gapsIn = (row: string, y: number): boolean[] => heights.map((height, x) => height > y && row[x] === EMPTY);
  const topGaps = stack.map(gapsIn).findLast((gaps) => gaps.includes(true));
  const isSaving = !topGaps && stack.length < nerve;
  const shaft = isSaving ? heights.lastIndexOf(Math.min(...heights)) : -1;
  let best = { kind: kinds[0], turn: 0, x: 0, y: 0 };
  let least = Infinity;
  for (const kind of kinds) {
    for (let turn = 0; turn < (kind === 'O' ? 1 : 4); turn++) {
      const cells = shapeOf(kind, turn);
      for (let x = -2; x < WIDTH; x++) {
        if (cells.some((cell) => x + cell.x < 0 || x + cell.x >= WIDTH)) continue;
        const y = cells.reduce((top, cell) => Math.max(top, heights[x + cell.x] + cell.y), 0);
        const after = heights.slice();
        const left = spaces.slice();
        let cost = random.below(noise);
        let gaps = -cells.length;
        let lines = 0;
        for (const cell of cells) {
          const column = x + cell.x;
          const row = y - cell.y;
          const rise = Math.max(0, row + 1 - after[column]);
          after[column] += rise;
          gaps += rise;
          if (row < left.length && --left[row] === 0) lines++;
          cost += 2 * row;
          if (column === shaft) cost += 25;
          else if (topGaps?.[column]) cost += 12;
        }
        cost += 110 * gaps + roughness(after, shaft) + (isSaving ? SAVING_CLEARS : DIGGING_CLEARS)[lines];
        if (cost < least) {
          best = { kind, turn, x, y };
          least = cost;
        }
      }
    }
  }
  return best;
}

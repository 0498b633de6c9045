import type { Holes, Layout } from './layout';

const TINY = 1e-7;
const MOST_PIVOTS = 400;
const SCALE = 100_000;

/**
 * A pagoda function weighs each hole so that no jump adds weight. If the pegs weigh less than every finish, the
 * position is lost. Whole numbers keep this check exact, whatever rounding went into finding the weights.
 */
function provesLoss(layout: Layout, weights: readonly number[], pegs: Holes, finishes: Holes): boolean {
  const weight = pegs.reduce((sum, peg) => sum + weights[peg], 0);
  return (
    finishes.every((finish) => weight < weights[finish]) &&
    layout.lines.every(({ from, over, to }) => weights[to] <= weights[from] + weights[over])
  );
}

/** A row for each hole, one to say that there is a single last peg, and last the objective. */
function tableauOf(layout: Layout, pegs: Holes, finishes: Holes): Float64Array[] {
  const holes = layout.cells.length;
  const slack = layout.lines.length + finishes.length;
  const rows = Array.from({ length: holes + 2 }, () => new Float64Array(slack + holes + 2));
  layout.lines.forEach(({ from, over, to }, line) => {
    rows[from][line] = 1;
    rows[over][line] = 1;
    rows[to][line] = -1;
    rows[holes + 1][line] = -1;
  });
  finishes.forEach((finish, index) => {
    const column = layout.lines.length + index;
    rows[finish][column] = 1;
    rows[holes][column] = 1;
    rows[holes + 1][column] = -2;
  });
  for (let row = 0; row <= holes; row++) rows[row][slack + row] = 1;
  for (const row of [...pegs, holes]) rows[row][slack + holes + 1] = 1;
  rows[holes + 1][slack + holes + 1] = -pegs.length - 1;
  return rows;
}

function steepest(objective: Float64Array, columns: number): number {
  let best = 0;
  for (let column = 1; column < columns; column++) if (objective[column] < objective[best]) best = column;
  return objective[best] < -TINY ? best : -1;
}

function tightest(rows: readonly Float64Array[], column: number): number {
  let best = -1;
  let least = Infinity;
  for (let index = 0; index < rows.length - 1; index++) {
    const row = rows[index];
    // The nudge settles ties in favour of the larger pivot.
    const ratio = row[column] > TINY ? (row[row.length - 1] + TINY) / row[column] : Infinity;
    if (ratio < least) best = index;
    least = Math.min(least, ratio);
  }
  return best;
}

function pivot(rows: readonly Float64Array[], chosen: Float64Array, column: number): void {
  const scale = 1 / chosen[column];
  for (let index = 0; index < chosen.length; index++) chosen[index] *= scale;
  for (const row of rows) {
    const factor = row[column];
    if (row === chosen || Math.abs(factor) < TINY) continue;
    for (let index = 0; index < row.length; index++) row[index] -= factor * chosen[index];
  }
}

/**
 * Asks whether the pegs could be cleared if jumps came in fractions and in any order: a linear programme, solved by
 * the simplex method. If not, its dual is a pagoda function that proves the position lost, and that is returned.
 */
export function findPagoda(layout: Layout, pegs: Holes, finishes: Holes): number[] | undefined {
  const rows = tableauOf(layout, pegs, finishes);
  const objective = rows[rows.length - 1];
  const slack = layout.lines.length + finishes.length;
  for (let pivots = 0; pivots < MOST_PIVOTS && objective[objective.length - 1] < -TINY; pivots++) {
    const column = steepest(objective, slack);
    const row = column < 0 ? -1 : tightest(rows, column);
    if (row < 0) break;
    pivot(rows, rows[row], column);
  }
  // Adding the same to every hole makes up for the rounding, since each jump takes a peg.
  const weights = layout.cells.map((_, hole) => Math.round((objective[slack + hole] - 1) * SCALE) + 2);
  return provesLoss(layout, weights, pegs, finishes) ? weights : undefined;
}

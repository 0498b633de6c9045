import { BLANK, BLAST, type Board, type Cell, CROSS, type Jewel, kindOf, PRISM, SIDE } from './board';

/** A run of three or more, or several that cross. */
export interface Match {
  readonly cells: readonly Cell[];
  /** The special jewel that it leaves, if any. */
  readonly prize: Jewel | undefined;
  /** Where the runs cross, or else the middle of the run. */
  readonly heart: Cell;
}

type Run = readonly Cell[];

function addRuns(runs: Run[], board: Board, first: Cell, stride: number): void {
  for (let start = 0, end = 1; start < SIDE - 2; start = end++) {
    const cell = first + start * stride;
    const kind = kindOf(board[cell]);
    while (end < SIDE && kindOf(board[first + end * stride]) === kind) end++;
    if (end - start < 3 || kind === BLANK) continue;
    const run: Cell[] = [];
    for (let step = 0; step < end - start; step++) run.push(cell + step * stride);
    runs.push(run);
  }
}

function groupCrossing(runs: readonly Run[]): Run[][] {
  let groups: Run[][] = [];
  for (const run of runs) {
    const crossed = groups.filter((group) => group.some((other) => other.some((cell) => run.includes(cell))));
    groups = [...groups.filter((group) => !crossed.includes(group)), [run].concat(...crossed)];
  }
  return groups;
}

function matchOf(board: Board, runs: readonly Run[]): Match {
  const [run] = runs;
  const kind = kindOf(board[run[0]]);
  const five = runs.some(({ length }) => length >= 5) ? PRISM : undefined;
  if (runs.length === 1) {
    return { cells: run, prize: five ?? (run.length === 4 ? BLAST + kind : undefined), heart: run[run.length >> 1] };
  }
  const cells = runs.flat();
  const [heart] = cells.filter((cell, index) => cells.indexOf(cell) !== index);
  return { cells: [...new Set(cells)], prize: five ?? CROSS + kind, heart };
}

export function findMatches(board: Board): Match[] {
  const runs: Run[] = [];
  for (let line = 0; line < SIDE; line++) {
    addRuns(runs, board, line * SIDE, 1);
    addRuns(runs, board, line, SIDE);
  }
  return groupCrossing(runs).map((group) => matchOf(board, group));
}

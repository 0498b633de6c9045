import { BLANK, BLAST, type Board, type Cell, CROSS, type Jewel, kindOf, PRISM, SIDE } from './board';

/** A run of three or more, or several that cross. */
export interface Match {
  readonly cells: readonly Cell[];
  /** The special jewel that it leaves, if any. */
  readonly special: Jewel | undefined;
  /** Where the runs cross, or else the middle of the run. */
  readonly centre: Cell;
}

type Run = readonly Cell[];

/** Any run of three along a line covers its third or its sixth cell, so only those need a look. */
const PROBES = [2, 5];

function addRuns(runs: Run[], board: Board, first: Cell, stride: number): void {
  let end = 0;
  for (const probe of PROBES) {
    const kind = kindOf(board[first + probe * stride]);
    if (probe < end || kind === BLANK) continue;
    let start = probe;
    while (start > 0 && kindOf(board[first + (start - 1) * stride]) === kind) start--;
    end = probe + 1;
    while (end < SIDE && kindOf(board[first + end * stride]) === kind) end++;
    if (end - start < 3) continue;
    const run: Cell[] = [];
    while (start < end) run.push(first + start++ * stride);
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
    return { cells: run, special: five ?? (run.length === 4 ? BLAST + kind : undefined), centre: run[run.length >> 1] };
  }
  const cells = runs.flat();
  const [centre] = cells.filter((cell, index) => cells.indexOf(cell) !== index);
  return { cells: [...new Set(cells)], special: five ?? CROSS + kind, centre };
}

export function findMatches(board: Board): Match[] {
  const runs: Run[] = [];
  for (let line = 0; line < SIDE; line++) {
    addRuns(runs, board, line * SIDE, 1);
    addRuns(runs, board, line, SIDE);
  }
  return (runs.length === 1 ? [runs] : groupCrossing(runs)).map((group) => matchOf(board, group));
}

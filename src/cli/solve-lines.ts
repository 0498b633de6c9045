import { finish } from '../core/contract/coach';
import type { Positions } from '../core/contract/positions';
import { err, type Problem, problemOf } from '../core/result';
import { describeProblem } from '../text/problems';
import { loadCoach } from '../worker/game-loaders';
import { plainContext } from './plain-context';

const readers = import.meta.glob<Positions>('../games/*/positions.ts', { import: 'positions' });

const errorLine = (problem: Problem): string => JSON.stringify({ error: describeProblem(problem) });

/** A line with a slash in it, or a game ID, is a position by itself. */
const mayBeARow = (line: string): boolean => line.trim() !== '' && !/\/|:\s*\S/.test(line);

/** Splits lines into runs that may be the rows of one board. Any other line stands alone. */
function runsOf(lines: readonly string[]): string[][] {
  const runs: string[][] = [];
  lines.forEach((line, index) => {
    if (index > 0 && mayBeARow(line) && mayBeARow(lines[index - 1])) runs[runs.length - 1].push(line);
    else if (line.trim() !== '') runs.push([line]);
  });
  return runs;
}

function isOneBoard(positions: Positions, run: readonly string[]): boolean {
  const heightOf = (text: string): number => {
    const rows = positions.split(text);
    return rows.ok ? rows.value.length : 0;
  };
  const whole = run.join('\n');
  if (run.length < 2 || heightOf(whole) < 2) return false;
  return positions.read(whole, {}).ok || run.every((line) => heightOf(line) < 2);
}

/** Given lines that arrived together, it answers each position with one line of JSON. */
export type LineSolver = (lines: readonly string[]) => Iterable<string>;

/** Undefined if the game has no positions to solve. */
export async function lineSolver(game: string, ms: number): Promise<LineSolver | undefined> {
  const coach = await loadCoach(game).catch(() => undefined);
  const solve = coach?.solve?.bind(coach);
  if (!solve) return undefined;
  const positions = await readers[`../games/${game}/positions.ts`]();
  const context = plainContext();
  const answer = (line: string): string => {
    try {
      const solution = finish(solve(line, ms, context));
      return solution.ok ? JSON.stringify(solution.value) : errorLine(solution.cause);
    } catch (error) {
      return errorLine(problemOf(error));
    }
  };
  return function* (lines) {
    for (const run of runsOf(lines)) {
      const isRefused = isOneBoard(positions, run);
      for (const line of run) yield isRefused ? errorLine(err('boardOnLines').cause) : answer(line);
    }
  };
}

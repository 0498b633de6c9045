import { finish } from '../core/contract/coach';
import { type Problem, problemOf } from '../core/result';
import { describeProblem } from '../text/problems';
import { loadCoach } from '../worker/game-loaders';
import { plainContext } from './plain-context';

const errorLine = (problem: Problem): string => JSON.stringify({ error: describeProblem(problem) });

/** Answers one position with one line of JSON. Undefined if the game has no positions to solve. */
export async function lineSolver(game: string, ms: number): Promise<((line: string) => string) | undefined> {
  const coach = await loadCoach(game).catch(() => undefined);
  const solve = coach?.solve?.bind(coach);
  if (!solve) return undefined;
  const context = plainContext();
  return (line) => {
    try {
      const answer = finish(solve(line, ms, context));
      return answer.ok ? JSON.stringify(answer.value) : errorLine(answer.cause);
    } catch (error) {
      return errorLine(problemOf(error));
    }
  };
}

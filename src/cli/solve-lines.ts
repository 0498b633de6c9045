import { finish } from '../core/contract/coach';
import { causeOf } from '../core/result';
import { loadCoach } from '../worker/game-loaders';
import { plainContext } from './plain-context';

/** Answers one position with one line of JSON. Undefined if the game has no positions to solve. */
export async function lineSolver(game: string, ms: number): Promise<((line: string) => string) | undefined> {
  const coach = await loadCoach(game).catch(() => undefined);
  const solve = coach?.solve?.bind(coach);
  if (!solve) return undefined;
  const context = plainContext();
  return (line) => {
    try {
      const answer = finish(solve(line, ms, context));
      return JSON.stringify(answer.ok ? answer.value : { error: answer.cause });
    } catch (error) {
      return JSON.stringify({ error: causeOf(error) });
    }
  };
}

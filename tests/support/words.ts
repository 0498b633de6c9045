import { IN_WORDS } from '../../src/text/coach';
import { describeProblem } from '../../src/text/problems';

const coaches = import.meta.glob('../../src/games/*/coach/index.ts', { import: 'coach', eager: true });
const texts = import.meta.glob('../../src/games/*/coach/text.ts', { import: 'coachText', eager: true });

/** A failure's cause, as a player reads it. */
export const causeOf = ({ cause }) => cause && describeProblem(cause);

/** A game's coach, whose answers come with words in place of their reason, as the app shows them. */
export function wordedCoach(id) {
  const coach = coaches[`../../src/games/${id}/coach/index.ts`];
  const text = texts[`../../src/games/${id}/coach/text.ts`];
  const worded = (job) =>
    function* (...given) {
      const answer = IN_WORDS[job](text, yield* coach[job](...given), ...given);
      if (answer.reason !== undefined) delete answer.reason;
      return answer;
    };
  const jobs = Object.keys(coach).filter((job) => job in IN_WORDS);
  return { ...coach, ...Object.fromEntries(jobs.map((job) => [job, worded(job)])) };
}

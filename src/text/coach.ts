import type { Hint, Judgement, Mistake, Review, Rewind } from '../core/contract/coach';
import type { CoachText } from '../core/contract/coach-text';
import type { Readout } from '../core/contract/game';

export type Worded<Answer> = Answer & { readonly text: string };

export interface WordedMistake extends Worded<Mistake> {
  readonly better: Worded<Hint>;
}

export interface WordedReview extends Review {
  readonly summary: string;
  readonly measure: string;
  readonly mistakes: readonly WordedMistake[];
}

type Text = Required<CoachText>;

const hint = (text: Text, answer: Hint): Worded<Hint> => ({ ...answer, text: text.hint(answer.reason) });

/** For each thing that a coach can be asked, its answer with the game's words added. */
export const IN_WORDS = {
  hint,
  assess: (text: Text, answer: unknown): string => text.assess(answer),
  par: (text: Text, answer: unknown): Readout => text.par(answer),
  rewind: (text: Text, answer: Rewind): Worded<Rewind> => ({ ...answer, text: text.rewind(answer.reason) }),
  judge: (text: Text, answer: Judgement): Worded<Judgement> => ({ ...answer, text: text.judge(answer.reason) }),
  review: (text: Text, answer: Review): WordedReview => ({
    ...answer,
    summary: text.review.summary(answer.summary),
    measure: text.review.measure(answer.summary),
    mistakes: answer.mistakes.map((mistake) => ({
      ...mistake,
      text: text.review.mistake(mistake.reason),
      better: hint(text, mistake.better),
    })),
  }),
};

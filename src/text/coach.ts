import type { Hint, Judgement, Mistake, Review, Rewind } from '../core/contract/coach';
import type { CoachText } from '../core/contract/coach-text';
import type { Readout } from '../core/contract/game';
import type { Move } from '../core/contract/rules';

/** `detail` is for screen readers. */
export type Worded<Answer> = Answer & { readonly text: string; readonly detail?: string };

export interface WordedMistake extends Worded<Mistake> {
  readonly better: Worded<Hint>;
}

export interface WordedReview extends Review {
  readonly praise: string;
  readonly summary: string;
  readonly measure: string;
  readonly mistakes: readonly WordedMistake[];
}

type Text = Required<CoachText>;

const hint = (text: Text, answer: Hint, state: unknown): Worded<Hint> => ({
  ...answer,
  text: text.hint(answer.reason),
  detail: answer.moves.length > 0 ? text.describe(state, answer.moves) : undefined,
});

const mistake = (text: Text, answer: Mistake, state: unknown, turn: Move, after?: unknown): WordedMistake => ({
  ...answer,
  text: text.review.mistake(answer.reason),
  detail: text.describe(state, turn.split(' ').filter(Boolean), after),
  better: hint(text, answer.better, state),
});

/**
 * For each thing that a coach can be asked, its answer with the game's words added. Each function takes the answer,
 * and then the question's arguments.
 */
export const IN_WORDS = {
  hint,
  assess: (text: Text, answer: unknown): string => text.assess(answer),
  par: (text: Text, answer: unknown): Readout => text.par(answer),
  rewind: (text: Text, answer: Rewind): Worded<Rewind> => ({ ...answer, text: text.rewind(answer.reason) }),
  judge: (text: Text, answer: Judgement): Worded<Judgement> => ({ ...answer, text: text.judge(answer.reason) }),
  check: (text: Text, answer: Mistake | undefined, state: unknown, turn: Move): WordedMistake | undefined =>
    answer && mistake(text, answer, state, turn),
  review: (text: Text, answer: Review, states: readonly unknown[], turns: readonly Move[]): WordedReview => ({
    ...answer,
    praise: text.review.praise(answer.summary),
    summary: text.review.summary(answer.summary),
    measure: text.review.measure(answer.summary),
    mistakes: answer.mistakes.map((each) =>
      mistake(text, each, states[each.turn], turns[each.turn], states[each.turn + 1]),
    ),
  }),
};

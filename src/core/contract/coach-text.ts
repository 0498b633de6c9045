import type { Answers } from './coach';
import type { Readout } from './game';

/** Exported as `coachText` by a game's `coach/text.ts`: the words for each kind of answer that its coach gives. */
export interface CoachText<Data extends Answers = Answers> {
  /** The move and a short reason, in about 70 characters. */
  hint(reason: Data['hint']): string;
  /** The live line: "Still winnable: 3 of 9 jumps keep it so". */
  assess?(assessment: Data['assess']): string;
  par?(par: Data['par']): Readout;
  rewind?(reason: Data['rewind']): string;
  readonly review?: {
    /** What the graph shows: "Jumps that keep it winnable". */
    measure(summary: Data['summary']): string;
    summary(summary: Data['summary']): string;
    /** What was played and what it cost, without giving the answer away. */
    mistake(reason: Data['mistake']): string;
  };
  judge?(reason: Data['judge']): string;
}

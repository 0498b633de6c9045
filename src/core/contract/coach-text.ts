import type { Answers } from './coach';
import type { Readout } from './game';
import type { Move } from './rules';

/** Exported as `coachText` by a game's `coach/text.ts`: the words for each kind of answer that its coach gives. */
export interface CoachText<Data extends Answers = Answers, State = unknown> {
  /** A turn in a sentence that names its cells, for screen readers. `after` is given for a turn that was played, whose moves may have depended on their timing. */
  describe(state: State, moves: readonly Move[], after?: State): string;
  /** The move and a short reason, in about 70 characters. */
  hint(reason: Data['hint']): string;
  /** The live line: "Still winnable: 3 of 9 jumps keep it so". */
  assess?(assessment: Data['assess']): string;
  par?(par: Data['par']): Readout;
  rewind?(reason: Data['rewind']): string;
  readonly review?: {
    /** What the graph shows: "Jumps that keep it winnable". */
    measure(summary: Data['summary']): string;
    /** What went well, and then what did not. */
    summary(summary: Data['summary']): string;
    /** A reason that a person can use, in about 90 characters: "The ringed peg can no longer be reached." */
    mistake(reason: Data['mistake']): string;
  };
  judge?(reason: Data['judge']): string;
  /** What a training puzzle asks for: "Find a jump that can still win". */
  puzzleGoal?(turns: number): string;
}

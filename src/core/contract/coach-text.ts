import type { Answers } from './coach';
import type { Readout } from './game';
import type { Move } from './rules';

/** Exported as `coachText` by a game's `coach/text.ts`: the words for each kind of answer that its coach gives. */
export interface CoachText<Data extends Answers = Answers, State = unknown> {
  /** A turn in a sentence that names its cells, for screen readers. `after` is given for a turn that was played, whose moves may have depended on their timing. */
  describe(state: State, moves: readonly Move[], after?: State): string;
  /** What the marked move does, in about ten words: "This joins four blues." */
  hint(reason: Data['hint']): string;
  /** The live line: "Still winnable: 3 safe jumps of 9". */
  assess?(assessment: Data['assess']): string;
  par?(par: Data['par']): Readout;
  rewind?(reason: Data['rewind']): string;
  readonly review?: {
    /** What the graph shows: "Jumps that keep it winnable". */
    measure(summary: Data['summary']): string;
    /** A heading of about six words, with a checked fact about what went well: "12 good jumps in a row". */
    praise(summary: Data['summary']): string;
    /** One short sentence on how good the game was, which does not repeat the praise. */
    summary(summary: Data['summary']): string;
    /** What the player's move led to, without giving the better one away: "That jump strands this peg." */
    mistake(reason: Data['mistake']): string;
  };
  judge?(reason: Data['judge']): string;
  /** What a training puzzle asks for: "Find a safe jump". */
  puzzleGoal?(turns: number): string;
}

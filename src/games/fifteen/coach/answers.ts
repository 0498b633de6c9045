import type { Answers } from '../../../core/contract/coach';
import type { Run } from '../rules/board';
import type { Plan } from './solver/plans';

/** Moves from solved: exactly if proven, and otherwise at most. */
export type Distance = { readonly length: number; readonly proven: boolean };
/** Moves wasted: exactly if proven, and otherwise about. */
export type Loss = { readonly loss: number; readonly proven: boolean };

/** Plain tiles show no number, so a run that has one cannot be named by its numbers. */
export type ShownRun = Run & { readonly hasPlain: boolean };

/** What a person works on at one time. `rest` is all that is left of the goal. */
export type Part = 'topRow' | 'row' | 'column' | 'rest';

/** A part of the way, with every tile that must be home by its end. */
export type Aim = { readonly part: Part; readonly goal: readonly number[] };

/** What went wrong over several turns. */
export type Habit =
  | { readonly kind: 'slow'; readonly part: Part; readonly count: number; readonly made: number; readonly best: number }
  | { readonly kind: 'broke'; readonly part: Part; readonly made: number }
  | { readonly kind: 'lastTwo'; readonly part: Part; readonly first: number; readonly last: number }
  | { readonly kind: 'undone' | 'circle'; readonly made: number };

/** One turn off a short finish of `length` moves. `count` tiles are boxed. */
export interface Slip extends Loss {
  readonly kind: 'tooFar' | 'wrongWay' | 'wasHome' | 'homeward' | 'awayFirst' | 'nextHome' | 'slip';
  readonly length: number;
  readonly count: number;
}

export interface FifteenAnswers extends Answers {
  /** With an `aim`, the distance is to that. */
  readonly hint: Distance & { readonly run?: ShownRun; readonly purpose?: 'pair' | 'turn'; readonly aim?: Aim };
  readonly assess: Distance;
  readonly par: Distance;
  /** `flawless` counts the last moves, which were a shortest way; `home`, the most tiles that were home at once. */
  readonly summary: Distance & { made: number; isFinished: boolean; flawless: number; home: number };
  readonly mistake: Habit | Slip;
  readonly judge: Loss & { readonly why: 'illegal' | 'good' | 'costly'; readonly part: Part };
}

export const distanceOf = ({ path, proven }: Plan): Distance => ({ length: path.length, proven });

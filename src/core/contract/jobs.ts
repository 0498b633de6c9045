import type { Daily, Deal, GoalOutlook, Hint, Judgement, Mistake, Review, Rewind } from './coach';
import type { Stop } from './journey';
import type { Prefs } from './options';
import type { Move, Setup } from './rules';
import type { Slot } from './stop-maker';
import type { Puzzle } from './training';
import type { Problem } from '../result';

/** What the page may ask of the worker, about one game. */
export interface Jobs {
  deal(prefs: Prefs, seed: number, screen: 'upright' | 'sideways'): Deal;
  /** It is no near twin of the `others`. */
  stop(slot: Slot, others: readonly Setup[], seed: number): Stop;
  daily(date: string): Daily;
  match(code: string): Daily;
  hint(state: unknown, ms: number): Hint;
  assess(state: unknown): unknown;
  par(start: unknown): unknown;
  prepare(start: unknown): void;
  outlook(start: unknown): GoalOutlook;
  rewind(states: readonly unknown[]): Rewind;
  review(states: readonly unknown[], moves: readonly Move[]): Review;
  judge(state: unknown, move: Move, mistake: Mistake): Judgement;
  puzzle(rating: number, seed: number): Puzzle;
  puzzleFrom(states: readonly unknown[], moves: readonly Move[]): Puzzle | undefined;
  check(state: unknown, move: Move): Mistake | undefined;
}

export type JobName = keyof Jobs;

export type JobRequest =
  | { readonly id: number; readonly game: string; readonly job: JobName; readonly given: readonly unknown[] }
  | { readonly id: number; readonly job: 'cancel' };

export type JobReply =
  | { readonly id: number; readonly progress: number }
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly failure: Problem };

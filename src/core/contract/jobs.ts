import type { Coach, Daily, Deal, Hint, Mistake, Review, Search } from './coach';
import type { Prefs } from './options';
import type { Readout } from '../../text/readouts';
import type { Move } from './rules';

type AnswerOf<Method extends keyof Coach> =
  ReturnType<NonNullable<Coach[Method]>> extends Search<infer Answer> ? Answer : never;

/** What the page may ask of the worker, about one game. */
export interface Jobs {
  deal(prefs: Prefs, seed: number, screen: 'upright' | 'sideways'): Deal;
  daily(date: string): Daily;
  hint(state: unknown, ms: number): Hint;
  assess(state: unknown): string;
  par(start: unknown): Readout;
  rewind(states: readonly unknown[]): AnswerOf<'rewind'>;
  review(states: readonly unknown[], moves: readonly Move[]): Review;
  judge(state: unknown, move: Move, mistake: Mistake): AnswerOf<'judge'>;
}

export type JobName = keyof Jobs;

export type JobRequest =
  | { readonly id: number; readonly game: string; readonly job: JobName; readonly given: readonly unknown[] }
  | { readonly id: number; readonly job: 'cancel' };

export type JobReply =
  | { readonly id: number; readonly progress: number }
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly failure: string };

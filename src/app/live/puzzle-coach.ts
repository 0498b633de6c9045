import { signal } from '@preact/signals';
import { historyOf } from '../../core/engine/play';
import { Timeline } from '../../core/engine/timeline';
import type { WordedMistake } from '../../text/coach';
import type { LivePlay } from './live-play';

/** Checks each turn of a puzzle, and judges its first try. Saved moves are checked too, so a reload dodges nothing. */
export class PuzzleCoach {
  /** The last wrong turn, which has been taken back. */
  readonly mistake = signal<WordedMistake | undefined>(undefined);
  /** Whether the answer is on the board, at this try or a later one. */
  readonly isAnswered = signal(false);
  /** Above 0 while a check is slow, as it is when it waits for a table. */
  readonly progress = signal(0);
  readonly #live: LivePlay;
  readonly #turns: number;
  readonly #onError: (error: unknown) => void;
  /** The lines that have been found to work. */
  readonly #sound = new Set<string>();
  #checking = new AbortController();
  /** The number of moves on the board when it was last looked at. */
  #seen = -1;

  constructor(live: LivePlay, turns: number, onError: (error: unknown) => void) {
    this.#live = live;
    this.#turns = turns;
    this.#onError = onError;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const live = this.#live;
    live.prepare();
    const stops = [
      live.summary.subscribe(({ undos, hints, cursor }) => {
        if (undos + hints > 0) queueMicrotask(() => live.judge(false));
        if (cursor !== this.#seen) queueMicrotask(() => void this.#check().catch(this.#onError));
        this.#seen = cursor;
      }),
      () => this.#checking.abort(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async #check(): Promise<void> {
    const { controller, coach } = this.#live;
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    const [states, moves] = new Timeline(controller.game.rules, historyOf(controller.data)).statesAndMoves;
    const isOver = controller.status.peek().phase === 'ended';
    const isComplete = isOver || moves.length >= this.#turns;
    this.isAnswered.value = false;
    this.progress.value = 0;
    controller.isLocked = isComplete;
    const onProgress = (fraction: number): number => (this.progress.value = fraction);
    for (const [turn, move] of moves.slice(0, this.#turns).entries()) {
      if (this.#sound.has(moves.slice(0, turn + 1).join())) continue;
      const mistake = await coach.ask('check', [states[turn], move], { signal, onProgress });
      this.progress.value = 0;
      if (mistake) return this.#takeBack({ ...mistake, turn });
      this.#sound.add(moves.slice(0, turn + 1).join());
    }
    if (moves.length > (this.mistake.peek()?.turn ?? 0)) this.mistake.value = undefined;
    if (isComplete) this.#live.judge(true);
    this.isAnswered.value = isComplete;
  }

  #takeBack(mistake: WordedMistake): void {
    this.#live.judge(false);
    this.mistake.value = mistake;
    this.#live.controller.rewind('', mistake.turn);
  }
}

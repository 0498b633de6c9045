import { signal } from '@preact/signals';
import { Recording } from '../../core/engine/recording';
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
  /** For each line that has been checked, what is wrong with its last turn, if anything. */
  readonly #verdicts = new Map<string, WordedMistake | undefined>();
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
    // A wrong turn stays in the log once it is taken back, so its explanation outlives a reload.
    const { setup, log, snapshot } = controller.data;
    const whole = { setup, log, cursor: log.length, time: log.at(-1)?.at ?? 0 };
    const [states, moves] = new Recording(controller.game.rules, whole).statesAndMoves;
    const isComplete = controller.status.peek().phase === 'ended' || snapshot.cursor >= this.#turns;
    this.isAnswered.value = false;
    this.progress.value = 0;
    controller.isLocked = isComplete;
    const onProgress = (fraction: number): number => (this.progress.value = fraction);
    for (const [turn, move] of moves.slice(0, this.#turns).entries()) {
      const line = moves.slice(0, turn + 1).join();
      if (!this.#verdicts.has(line)) {
        this.#verdicts.set(line, await coach.ask('check', [states[turn], move], { signal, onProgress }));
        this.progress.value = 0;
      }
      const mistake = this.#verdicts.get(line);
      if (!mistake) continue;
      this.mistake.value = { ...mistake, turn };
      if (turn < snapshot.cursor) this.#takeBack(turn);
      return;
    }
    this.mistake.value = undefined;
    if (isComplete) this.#live.judge(true);
    this.isAnswered.value = isComplete;
  }

  #takeBack(turn: number): void {
    this.#live.judge(false);
    this.#live.controller.rewind('', turn);
  }
}

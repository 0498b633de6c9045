import { signal } from '@preact/signals';
import type { Annotation, Hint } from '../../core/contract/coach';
import { historyOf, Play, type PlayData } from '../../core/engine/play';
import { Recording } from '../../core/engine/recording';
import type { SavedPlay } from '../../core/records/saved-play';
import type { WordedMistake, WordedReview } from '../../text/coach';
import type { App } from '../app';
import { autoplay } from './autoplay';
import { CoachClient, HINT_MS } from './coach-client';
import { hostFor } from './live-play';
import type { ControllerHost } from './play-controller';
import type { PlayController } from './play-controller';
import { Playback, stoppedController } from './playback';

/** How many turns are played out of the player's own line, and of hints where a review gives no line. */
const TURNS_SHOWN = 8;
const LONGEST_WAIT_MS = 700;
const SLOW_TURNS = 3;
/** After its slow turns, a long line is hurried so as to last about as long as this many more. */
const HURRIED_TURNS = 12;
const TOP_SPEED = 5;

/** A line's first turns are shown at normal speed, and the rest faster. `turn` counts from 1. */
function speedAt(turn: number, length: number): number {
  if (turn <= SLOW_TURNS) return 1;
  return Math.min(TOP_SPEED, Math.max(1, (length - SLOW_TURNS) / HURRIED_TURNS));
}

/**
 * A moment is first `asking`, with the player's own move drawn, and then `trying`, without it. `answered` and `looking`
 * show the better move too; `mine` and `better` play a line out; `mended` follows a good second try.
 */
export type ReviewMode = 'asking' | 'trying' | 'judging' | 'mended' | 'answered' | 'looking' | 'mine' | 'better';

const DRAWN: Partial<Record<ReviewMode, readonly Annotation['role'][]>> = {
  asking: ['yours', 'concerned'],
  trying: ['concerned'],
  answered: ['yours', 'better', 'concerned'],
  looking: ['yours', 'better', 'concerned'],
};

/** A finished play, gone over with the coach, on a board whose clock is stopped. Nothing is saved. */
export class ReviewSession {
  readonly findings = signal<WordedReview | undefined>(undefined);
  readonly progress = signal(0);
  readonly turn = signal(0);
  readonly mode = signal<ReviewMode>('looking');
  readonly controller: PlayController;
  readonly #playback: Playback;
  readonly #saved: SavedPlay;
  readonly #recording: Recording;
  readonly #coach: CoachClient;
  readonly #onError: (error: unknown) => void;
  #annotations: readonly Annotation[] = [];

  constructor(app: App, saved: SavedPlay, onError: (error: unknown) => void) {
    this.#saved = saved;
    this.#onError = onError;
    this.#recording = new Recording(saved.game.rules, historyOf(saved.play));
    this.#coach = new CoachClient(app.worker, saved.summary.game);
    const host: ControllerHost = {
      ...hostFor(app, saved.summary.game, saved.game),
      changed: (cause, play) => cause === 'turn' && void this.#judge(play).catch(onError),
      drawing: () => ({ annotations: this.#annotations }),
    };
    this.controller = stoppedController(host, saved.game, saved.play);
    this.#playback = new Playback(this.controller, app.clock);
    this.seek(this.lastTurn);
  }

  get lastTurn(): number {
    return this.#recording.turns.length - 1;
  }

  /** How many turns came before this one, less those in which the rules only finished a move. */
  numberOf(turn: number): number {
    return this.#recording.turns.slice(0, turn).filter(({ state }) => !this.#saved.game.flow.busy?.(state)).length;
  }

  get mistake(): WordedMistake | undefined {
    return this.findings.value?.mistakes.find(({ turn }) => turn === this.turn.value);
  }

  /** Opens on the first costly moment, with its answer kept back. */
  async start(signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', () => this.#playback.stop());
    const onProgress = (fraction: number): number => (this.progress.value = fraction);
    const findings = await this.#coach.ask('review', this.#recording.statesAndMoves, { signal, onProgress });
    this.findings.value = findings;
    this.seek(findings.mistakes[0]?.turn ?? this.lastTurn, 'asking');
  }

  seek(turn: number, mode: ReviewMode = 'looking'): void {
    this.#playback.stop();
    this.#recording.seek(turn);
    this.turn.value = this.#recording.turn;
    this.#setMode(mode);
    this.#playback.setSpeed(1);
    this.controller.isLocked = !this.mistake || mode === 'mine' || mode === 'better';
    this.controller.jump(this.#recording.data);
  }

  async playOutMine(): Promise<void> {
    const recording = this.#recording;
    this.seek(this.turn.value, 'mine');
    const from = this.turn.value;
    while (!recording.isAtEnd && this.numberOf(recording.turn) < this.numberOf(from) + TURNS_SHOWN) {
      await this.#playback.wait(
        Math.min(LONGEST_WAIT_MS, recording.nextAt - recording.snapshot.time || LONGEST_WAIT_MS / 8),
      );
      const events = recording.tick();
      this.controller.jump(this.#recording.data, events);
    }
  }

  /** The better move, and then the line that the review found, or else the coach's hints. */
  async playOutBetter(): Promise<void> {
    this.seek(this.turn.value, 'better');
    const { game } = this.#saved;
    const { mistake } = this;
    const { signal } = this.#playback;
    if (!mistake) return;
    const play = new Play(game.rules, this.#recording.data);
    const line = [mistake.better, ...(mistake.later ?? [])];
    let isOnLine = true;
    let turns = 0;
    const ask = async (state: unknown): Promise<Hint> => {
      const turn = turns++;
      this.#playback.setSpeed(speedAt(turns, line.length));
      const planned = line.at(turn);
      const stop = { ...mistake.better, moves: [] };
      if (isOnLine && !planned && mistake.later) return stop;
      // New jewels or pieces may make a planned move illegal. Hints then take over.
      isOnLine &&= !!planned && !!game.rules.play(state, planned.moves[0], play.snapshot.time);
      if (isOnLine) return line[turn];
      if (turn >= TURNS_SHOWN) return stop;
      return this.#coach.ask('hint', [state, HINT_MS / 2], { signal });
    };
    const show = (events: readonly unknown[], hint?: Hint): void => this.#playback.show(play.data, events, hint);
    const wait = (ms: number): Promise<void> => this.#playback.wait(ms);
    await autoplay(game, play, { ask, show, wait, turnTime: 0 }).catch(this.#onError);
  }

  #setMode(mode: ReviewMode): void {
    this.mode.value = mode;
    const { mistake } = this;
    const drawn = mistake?.annotations.filter(({ role }) => DRAWN[mode]?.includes(role)) ?? [];
    // The answer's words are about its own pieces, if it has any.
    const own = (mode === 'answered' && mistake?.better.annotations) || [];
    this.#annotations = own.length > 0 ? [...drawn.filter(({ role }) => role !== 'concerned'), ...own] : drawn;
  }

  async #judge({ log }: PlayData): Promise<void> {
    const { mistake, controller } = this;
    const { state, cursor } = this.#recording.snapshot;
    if (!mistake || controller.isLocked) return;
    const turn = log
      .slice(cursor)
      .map(({ move }) => move)
      .join(' ');
    controller.isLocked = true;
    this.#setMode('judging');
    const { good, text } = await this.#coach.ask('judge', [state, turn, mistake], { signal: this.#playback.signal });
    while (controller.status.peek().phase !== 'ended' && controller.game.flow.busy?.(controller.state))
      await this.#playback.wait(LONGEST_WAIT_MS / 8);
    if (good) this.#setMode('mended');
    else this.seek(mistake.turn, 'trying');
    controller.say(text);
  }
}

import { type Signal, signal } from '@preact/signals';
import type { Facts, Game, Readout } from '../../core/contract/game';
import { playTurn } from '../../core/engine/line';
import { historyOf, Play } from '../../core/engine/play';
import { begin, statesOf } from '../../core/engine/replay';
import type { SavedPlay } from '../../core/records/saved-play';
import type { Summary } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import { optional } from '../../core/optional';
import type { App } from '../app';
import { gamePrefs } from '../preferences';
import { bestOf } from '../progress/results';
import { CoachClient, HINT_MS } from './coach-client';
import { type ControllerHost, PlayController } from './play-controller';
import type { Watcher } from './watcher';

// Only the names of these files are used: the worker loads them.
const preparers = Object.keys(import.meta.glob('../../games/*/coach/prepare.ts'));
/** Building the coach's tables costs battery, so it waits until the player has made this many moves. */
const MOVES_BEFORE_PREPARING = 8;

/** What any controller takes from the active player's settings. */
export function hostFor({ clock, players, playFeedback }: App, id: string, game: Game): ControllerHost {
  return {
    clock,
    prefs: () => gamePrefs(id, game, players.active.settings),
    playFeedback,
  };
}

/** A stored play being played: it saves each of the controller's turns, and puts the coach's answers on the board. */
export class LivePlay {
  readonly controller: PlayController;
  readonly coach: CoachClient;
  readonly summary: Signal<Summary>;
  /** The coach's assessment of the position, while the game's `live` option is on. */
  readonly assessment = signal('');
  readonly par = signal<Readout | undefined>(undefined);
  /** Set by `openToPlay`, if the play's kind has one. */
  watcher: Watcher | undefined;
  readonly saved: SavedPlay;
  readonly onError: (error: unknown) => void;
  readonly #app: App;
  readonly #lifetime = new AbortController();
  #assessing: AbortController | undefined;
  /** The position that the coach was last asked about. If the board leaves it, the question is cancelled. */
  #positionKey: string | undefined;
  #best: Facts | undefined;
  #isAssessed = false;
  #wantsHint = false;
  #isPrepared = false;

  constructor(app: App, saved: SavedPlay, onError: (error: unknown) => void) {
    this.#app = app;
    this.saved = saved;
    this.onError = onError;
    this.summary = signal(saved.summary);
    this.coach = new CoachClient(app.worker, saved.summary.game);
    this.controller = new PlayController(saved.game, saved.play, {
      ...hostFor(app, saved.summary.game, saved.game),
      drawing: () => this.watcher?.drawing?.(),
      shown: () => this.#onScene(),
      best: () => this.#best,
      changed: (cause, play) => {
        if (cause === 'undo') saved.noteHelp('undos');
        saved.update(play);
        this.#save();
        if (cause === 'pause') app.journal.mirror();
        else if (saved.summary.length >= MOVES_BEFORE_PREPARING) this.prepare();
      },
    });
  }

  get canRewind(): boolean {
    const summary = this.summary.value;
    return this.controller.status.value.canUndo && (this.saved.kind.undoesFinish || !summary.finish);
  }

  get canHint(): boolean {
    const { phase } = this.controller.status.value;
    return phase !== 'ended' && (phase !== 'paused' || this.saved.game.flow.hintsWhilePaused === true);
  }

  get showsPar(): boolean {
    const { game, summary } = this.saved;
    const isWanted = gamePrefs(summary.game, game, this.#app.players.active.settings).par !== 'off';
    return isWanted && game.coaching.includes('par') && !this.saved.kind.isExercise;
  }

  /** A result with no target of its own is set against par, whether or not that was shown during the play. */
  get hasPar(): boolean {
    const { game, summary } = this.saved;
    const isScored = this.controller.status.value.phase === 'ended' && !('target' in summary.occasion);
    return this.showsPar || (isScored && game.coaching.includes('par') && !this.saved.kind.isExercise);
  }

  /** For a game that keeps splits to set against the best. */
  async loadBest(): Promise<void> {
    if (!this.saved.game.scoring.stats.some(({ isSplit }) => isSplit)) return;
    this.#best = (await optional(bestOf(this.#app, this.saved)))?.facts;
  }

  askPar(): void {
    const { game, play } = this.saved;
    this.par.value = undefined;
    if (!this.hasPar) return;
    const asking = this.coach.ask('par', [unwrap(begin(game.rules, play.setup)).state], {
      signal: this.#lifetime.signal,
    });
    void optional(asking).then((par) => (this.par.value = par));
  }

  /** Has the worker start on the coach's tables, so that they are ready by the end of the play. */
  prepare(): void {
    const { game, play, summary } = this.saved;
    if (this.#isPrepared || !preparers.includes(`../../games/${summary.game}/coach/prepare.ts`)) return;
    this.#isPrepared = true;
    void optional(this.#app.worker.ask(summary.game, 'prepare', [unwrap(begin(game.rules, play.setup)).state]));
  }

  setAssessed(isAssessed: boolean): void {
    this.#isAssessed = isAssessed;
    this.#assess();
  }

  hint(): void {
    const { controller, coach } = this;
    const refusal = this.watcher?.refuseHint?.();
    if (refusal) {
      this.#wantsHint = false;
      return controller.say(refusal);
    }
    const isWanted = this.canHint && coach.progress.peek() === undefined;
    this.#wantsHint = isWanted && (controller.game.flow.busy?.(controller.state) ?? false);
    if (!isWanted || this.#wantsHint) return;
    const { state } = controller;
    const asking = coach
      .askNow('hint', [state, HINT_MS])
      .then((hint) => this.watcher?.amendHint?.(hint, state) ?? hint);
    this.#useHelp(asking, (hint) => controller.showHint(hint));
  }

  /** Goes back to the last position that could be won. */
  rewind(): void {
    const { controller } = this;
    const states = statesOf(controller.game.rules, historyOf(controller.data));
    this.#useHelp(this.coach.askNow('rewind', [states]), ({ turn, text }) =>
      turn === undefined || turn === states.length - 1 ? controller.say(text) : controller.rewind(text, turn),
    );
  }

  judge(isSolved: boolean): void {
    this.saved.judge(isSolved);
    this.#save();
  }

  /** Stops the clock. With no time limit, a move that is still being worked out is finished first, so its result is kept. */
  putDown(): void {
    const { controller } = this;
    const { game } = controller;
    controller.pause();
    if (!game.flow.busy?.(controller.state) || game.flow.pauses?.(controller.state)) return;
    const play = new Play(game.rules, controller.data);
    playTurn(game, play, []);
    this.saved.update(play.data);
    this.#save();
    controller.jump(play.data);
  }

  close(): void {
    this.putDown();
    this.#lifetime.abort();
    this.watcher?.stop?.();
    this.coach.cancel();
    this.setAssessed(false);
  }

  #save(): void {
    this.#app.plays.save(this.saved);
    this.summary.value = this.saved.summary;
  }

  #useHelp<Answer>(asking: Promise<Answer>, use: (answer: Answer) => void): void {
    this.#positionKey = this.saved.game.flow.positionKey(this.controller.state);
    asking.then((answer) => {
      this.saved.noteHelp('hints');
      this.#save();
      use(answer);
    }, this.onError);
  }

  #onScene(): void {
    if (this.#lifetime.signal.aborted) return;
    this.watcher?.onScene?.();
    if (this.#wantsHint) return this.hint();
    if (this.coach.progress.peek() === undefined && !this.#isAssessed) return;
    if (this.#positionKey === this.saved.game.flow.positionKey(this.controller.state)) return;
    this.coach.cancel();
    this.#assess();
  }

  #assess(): void {
    const { game, state } = this.controller;
    this.#positionKey = game.flow.positionKey(state);
    this.#assessing?.abort();
    this.assessment.value = '';
    if (!this.#isAssessed || game.rules.status(state).outcome !== 'playing') return;
    this.#assessing = new AbortController();
    const asking = this.coach.ask('assess', [state], { signal: this.#assessing.signal });
    this.#useHelp(asking, (text) => (this.assessment.value = text));
  }
}

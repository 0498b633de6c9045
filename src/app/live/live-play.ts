import { type Signal, signal } from '@preact/signals';
import type { Hint } from '../../core/contract/coach';
import type { Facts, Readout } from '../../core/contract/game';
import { playTurn } from '../../core/engine/line';
import { historyOf, Play } from '../../core/engine/play';
import { begin, statesOf } from '../../core/engine/replay';
import { isPuzzle, isStop, kindOf } from '../../core/records/kinds';
import type { SavedPlay } from '../../core/records/saved-play';
import type { Summary } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import * as t from '../../locales/app';
import type { Worded } from '../../text/coach';
import type { App } from '../app';
import { appPrefs, gamePrefs } from '../preferences';
import { CoachClient, HINT_MS } from './coach-client';
import { type ControllerHost, PlayController } from './play-controller';

// Only the names of these files are used: the worker loads them.
const preparers = Object.keys(import.meta.glob('../../games/*/coach/prepare.ts'));
/** A glance at a game is not worth seconds of the battery. */
const MOVES_BEFORE_PREPARING = 8;

/** What any controller takes from the active player's settings. */
export function hostFor(
  { clock, players, playFeedback }: App,
  { game, summary }: SavedPlay,
): Omit<ControllerHost, 'changed'> {
  return {
    clock,
    prefs: () => gamePrefs(summary.game, game, players.active.settings),
    playFeedback: (feedback) => playFeedback(feedback, appPrefs(players.active.settings)),
  };
}

/** A stored play being played: it saves each of the controller's turns, and puts the coach's answers on the board. */
export class LivePlay {
  readonly controller: PlayController;
  readonly coach: CoachClient;
  readonly summary: Signal<Summary>;
  /** The coach's word on the position, while the game's `live` option is on. */
  readonly assessment = signal('');
  readonly par = signal<Readout | undefined>(undefined);
  /** Set by whatever watches over a stop. In a lesson, a lost position is `takingBack` until its move has gone. */
  readonly loss = signal<'none' | 'lost' | 'takingBack'>('none');
  readonly #app: App;
  readonly #saved: SavedPlay;
  readonly #onError: (error: unknown) => void;
  readonly #lifetime = new AbortController();
  #assessing: AbortController | undefined;
  /** The position that the coach is being asked about. An answer about any other is dropped. */
  #positionKey: string | undefined;
  #best: Facts | undefined;
  #isAssessed = false;
  #wantsHint = false;
  #isPrepared = false;

  constructor(app: App, saved: SavedPlay, onError: (error: unknown) => void) {
    this.#app = app;
    this.#saved = saved;
    this.#onError = onError;
    this.summary = signal(saved.summary);
    this.coach = new CoachClient(app.worker, saved.summary.game);
    this.controller = new PlayController(saved.game, saved.play, {
      ...hostFor(app, saved),
      best: () => this.#best,
      changed: (cause, play) => {
        if (cause === 'undo') saved.noteHelp('undos');
        saved.update(play);
        this.#save();
        if (cause === 'pause') app.journal.mirror();
        else if (saved.summary.length >= MOVES_BEFORE_PREPARING) this.prepare();
      },
    });
    this.controller.scene.subscribe(() => this.#onScene());
  }

  get canRewind(): boolean {
    const summary = this.summary.value;
    return this.controller.status.value.canUndo && (kindOf(summary).undoesFinish || !summary.finish);
  }

  get canHint(): boolean {
    const { phase } = this.controller.status.value;
    return phase !== 'ended' && (phase !== 'paused' || this.#saved.game.flow.hintsWhilePaused === true);
  }

  /** A stop has its marks instead, and par would give a puzzle away. */
  get hasPar(): boolean {
    const { game, summary } = this.#saved;
    const isWanted = gamePrefs(summary.game, game, this.#app.players.active.settings).par !== 'off';
    return isWanted && game.coaching.includes('par') && !isStop(summary) && !isPuzzle(summary);
  }

  /** For a game that keeps splits to set against the best. */
  async loadBest(): Promise<void> {
    if (!this.#saved.game.scoring.stats.some(({ variants }) => variants?.length === 0)) return;
    this.#best = (await (await import('../progress/results')).bestOf(this.#app, this.#saved))?.facts;
  }

  askPar(): void {
    const { game, play } = this.#saved;
    this.par.value = undefined;
    if (!this.hasPar) return;
    const asking = this.coach.ask('par', [unwrap(begin(game.rules, play.setup)).state], {
      signal: this.#lifetime.signal,
    });
    // Nobody asked for par, so its absence needs no message.
    asking.then((par) => (this.par.value = par)).catch(() => undefined);
  }

  /** Has the worker start on the coach's tables, so that they are ready by the end of the play. */
  prepare(): void {
    const { game, play, summary } = this.#saved;
    if (this.#isPrepared || !preparers.includes(`../../games/${summary.game}/coach/prepare.ts`)) return;
    this.#isPrepared = true;
    // Nobody asked, so a failure needs no message.
    this.#app.worker.ask(summary.game, 'prepare', [unwrap(begin(game.rules, play.setup)).state]).catch(() => undefined);
  }

  setAssessed(isAssessed: boolean): void {
    this.#isAssessed = isAssessed;
    this.#assess();
  }

  hint(): void {
    const { controller, coach } = this;
    if (this.loss.peek() !== 'none') return controller.say(t.takeBackFirst());
    const isWanted = this.canHint && coach.progress.peek() === undefined;
    this.#wantsHint = isWanted && (controller.game.flow.busy?.(controller.state) ?? false);
    if (!isWanted || this.#wantsHint) return;
    const { state } = controller;
    // The coach plays for the best result, which need not be a puzzle's answer.
    const checked = async (hint: Worded<Hint>): Promise<Worded<Hint>> =>
      (hint.moves.length > 0 && (await coach.askNow('check', [state, hint.moves.join(' ')]))?.better) || hint;
    const asking = coach.askNow('hint', [state, HINT_MS]);
    this.#useHelp(isPuzzle(this.#saved.summary) ? asking.then(checked) : asking, (hint) => controller.showHint(hint));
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
    this.#saved.judge(isSolved);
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
    this.#saved.update(play.data);
    this.#save();
    controller.jump(play.data);
  }

  close(): void {
    this.putDown();
    this.#lifetime.abort();
    this.coach.cancel();
    this.setAssessed(false);
  }

  #save(): void {
    this.#app.plays.save(this.#saved);
    this.summary.value = this.#saved.summary;
  }

  #useHelp<Answer>(asking: Promise<Answer>, use: (answer: Answer) => void): void {
    this.#positionKey = this.#saved.game.flow.positionKey(this.controller.state);
    asking.then((answer) => {
      this.#saved.noteHelp('hints');
      this.#save();
      use(answer);
    }, this.#onError);
  }

  #onScene(): void {
    if (this.#wantsHint) return this.hint();
    if (this.coach.progress.peek() === undefined && !this.#isAssessed) return;
    if (this.#positionKey === this.#saved.game.flow.positionKey(this.controller.state)) return;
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

import type { BoardView } from '../../board/view';
import { Timer, type Clock } from '../../core/clock';
import type { Worded } from '../../text/coach';
import type { Hint as Plain } from '../../core/contract/coach';
import type { Input } from '../../core/contract/controls';
import type { Game, Narration } from '../../core/contract/game';
import { InputController } from '../../core/engine/input-controller';
import type { Play } from '../../core/engine/play';
import type { Readout } from '../../core/contract/game';
import type { Move, Step } from '../../core/contract/rules';
import { Session } from '../../core/engine/session';
import { Signal } from '../../core/signal';
import type { Feedback } from '../../platform/device/feedback';
import type { ViewPrefs } from '../../ui/preferences';

type Hint = Worded<Plain>;
const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 600;

export interface ControllerHost {
  readonly clock: Clock;
  /** A turn has ended, or the play has been paused, rewound or finished. */
  changed(cause: 'turn' | 'undo' | 'pause'): void;
  feel(feedback: Feedback): void;
}

/** One live play and its view. Everything goes one way: input, moves, steps, then view, speech and the host. */
export class PlayController {
  /** The state on show. */
  readonly shown = new Signal<unknown>(undefined);
  /** Changes only when the screen around the board must, which a drag or a falling piece seldom needs. */
  readonly surround = new Signal<readonly unknown[]>([]);
  readonly game: Game;
  readonly play: Play;
  readonly session: Session;
  narration: Narration | undefined;
  readouts: readonly Readout[] = [];
  countdown = 0;
  /** What the view or the rules threw. */
  fault: unknown;
  readonly #host: ControllerHost;
  readonly #hands: InputController;
  readonly #beat: Timer;
  #view: BoardView | undefined;
  #viewPrefs: ViewPrefs;
  #hint: { readonly hint: Hint; readonly positionKey: string } | undefined;
  #steps: Step<unknown, unknown>[] = [];

  constructor(game: Game, play: Play, viewPrefs: ViewPrefs, host: ControllerHost) {
    this.game = game;
    this.play = play;
    this.#viewPrefs = viewPrefs;
    this.#host = host;
    this.#beat = new Timer(host.clock);
    this.#hands = new InputController(game.controls, host.clock, () => this.input({ kind: 'wake' }));
    this.session = new Session(game, play, host.clock, {
      step: (step) => this.#take(step),
      tick: () => this.#present(),
    });
  }

  get state(): unknown {
    return this.play.snapshot.state;
  }

  get hint(): Hint | undefined {
    return this.#hint?.hint;
  }

  attach(view: BoardView | undefined): void {
    this.#view = view;
    if (view) this.attend();
  }

  attend(): void {
    this.session.attend();
    this.#present();
  }

  dress(viewPrefs: ViewPrefs): void {
    if (viewPrefs === this.#viewPrefs) return;
    this.#viewPrefs = viewPrefs;
    this.#present();
  }

  input(input: Input): void {
    this.session.catchUp();
    const reaction = this.session.takesMoves ? this.#hands.read(input, this.state, this.#viewPrefs.prefs) : undefined;
    for (const move of reaction?.moves ?? []) this.session.move(move);
    if (reaction?.say !== undefined) this.narration = { text: reaction.say };
    if (reaction?.cue) this.#host.feel(reaction.cue);
    this.#present();
  }

  move(move: Move): void {
    this.session.catchUp();
    this.#hands.letGo();
    this.session.move(move);
    this.#present();
  }

  /** Goes back to the turn that began at or before that many moves. */
  rewind(cursor: number, text: string): void {
    this.session.rewind(cursor);
    this.#hands.letGo();
    this.narration = { text, detail: this.game.display.progress(this.state) };
    this.#host.changed('undo');
    this.#present();
  }

  redo(): void {
    this.#hands.letGo();
    this.session.redo();
    this.#host.changed('turn');
    this.#present();
  }

  pause(): void {
    this.session.stop();
    this.#hands.letGo();
    this.#beat.clear();
    this.countdown = 0;
    this.#present();
    this.#host.changed('pause');
  }

  resume(): void {
    if (this.session.phase !== 'paused' || this.countdown > 0) return;
    this.narration = undefined;
    this.#count(this.play.snapshot.time > 0 && this.game.flow.countsDown?.(this.state) ? COUNTDOWN_FROM : 0);
  }

  say(text: string): void {
    this.narration = { text };
    this.#present();
  }

  advise(hint: Hint): void {
    this.#hint = { hint, positionKey: this.game.flow.positionKey(this.state) };
    this.say(hint.text);
  }

  #count(beats: number): void {
    this.countdown = beats;
    if (beats > 0) this.#beat.set(COUNTDOWN_BEAT_MS, () => this.#count(beats - 1));
    else this.session.resume();
    this.#present();
  }

  #take(step: Step<unknown, unknown>): void {
    this.#steps.push(step);
    this.#hands.read({ kind: 'step', events: step.events }, step.state, this.#viewPrefs.prefs);
  }

  #present(): void {
    const steps = this.#steps;
    const events = steps.flatMap((step) => step.events);
    const hasEnded = steps.length > 0 && this.session.phase === 'ended';
    this.#steps = [];
    if (hasEnded) this.#hands.letGo();
    // Before drawing, so that a view that throws cannot lose the turn.
    if (hasEnded || steps.some((step) => step.endsTurn)) this.#host.changed('turn');
    try {
      this.#dropStaleHint();
      if (steps.length > 0) this.#narrate(events, hasEnded);
      this.#draw(events);
    } catch (error) {
      this.fault = error;
    }
    this.shown.set(this.state);
    this.#updateSurround();
  }

  #updateSurround(): void {
    const { game, play, state, narration, hint, countdown, fault, session } = this;
    const texts = this.readouts.map(({ text }) => text).join();
    const progress = [game.rules.status(state).moves, play.snapshot.cursor > 0, play.canRedo];
    const now = [narration, hint, countdown, fault, session.phase, texts, ...progress];
    if (now.some((part, index) => part !== this.surround.value[index])) this.surround.set(now);
  }

  #dropStaleHint(): void {
    if (!this.#hint || this.#hint.positionKey === this.game.flow.positionKey(this.state)) return;
    if (this.narration?.text === this.#hint.hint.text) this.narration = undefined;
    this.#hint = undefined;
  }

  #narrate(events: readonly unknown[], hasEnded: boolean): void {
    const { game, state } = this;
    const told = game.display.narrate(events, state);
    if (told) this.narration = told;
    if (hasEnded) {
      const { title, text } = game.display.ending(state);
      this.narration = { text: '', detail: `${told?.text ?? ''} ${title}. ${text}` };
    }
    const cue: Feedback | undefined = hasEnded
      ? { name: game.rules.status(state).outcome === 'won' ? 'win' : 'end' }
      : game.display.cue(events);
    if (cue) this.#host.feel(cue);
  }

  #draw(events: readonly unknown[]): void {
    const { state, hint } = this;
    const paused = this.session.phase === 'paused' && this.countdown === 0;
    this.readouts = this.game.display.readouts(state, this.play.snapshot.time);
    this.#view?.show({
      ...this.#viewPrefs,
      state,
      events,
      hint,
      paused,
      gesture: this.#hands.gesture,
      readouts: this.readouts,
    });
  }
}

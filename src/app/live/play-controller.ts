import { signal } from '@preact/signals';
import type { Scene } from '../../board/view';
import { type Clock, Timer } from '../../core/clock';
import type { Hint } from '../../core/contract/coach';
import type { Input } from '../../core/contract/controls';
import type { Feedback, SoundName } from '../../core/contract/cue';
import type { Facts, Game, Narration } from '../../core/contract/game';
import type { Prefs } from '../../core/contract/options';
import type { Move, Step } from '../../core/contract/rules';
import { InputController } from '../../core/engine/input-controller';
import { Play, type PlayData } from '../../core/engine/play';
import { type Phase, Session } from '../../core/engine/session';
import * as t from '../../locales/app';
import type { Worded } from '../../text/coach';
import type { Drawing } from './watcher';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 600;
const NO_ANNOTATIONS: Scene['annotations'] = [];

/** What a view draws, less the player's choices. */
export type BoardScene = Omit<Scene, 'prefs' | 'photo'>;

/** What the screen around the board shows. */
export interface PlayStatus {
  readonly phase: Phase;
  readonly countdown: number;
  readonly narration: Narration | undefined;
  readonly hint: Worded<Hint> | undefined;
  /** The readouts' texts, joined, so that a change in one is a change of status. */
  readonly figures: string;
  /** Moves as a player counts them. */
  readonly moves: number;
  readonly isAtStart: boolean;
  /** Whether it is won, or sure to be. */
  readonly isWon: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface ControllerHost {
  readonly clock: Clock;
  /** Nothing falls or runs out while the player thinks. */
  readonly isClockStopped?: boolean;
  prefs(): Prefs;
  best?(): Facts | undefined;
  playFeedback(feedback: Feedback): void;
  /** A turn has ended, or the play has been paused, rewound or finished. */
  changed?(cause: 'turn' | 'undo' | 'pause', play: PlayData): void;
  /** What else is drawn on the board. */
  drawing?(): Drawing | undefined;
  /** A scene and its status are out, so the controller may be called again. */
  shown?(): void;
}

/** The one owner of a play while it is played. Input goes in, and snapshots that never change come out. */
export class PlayController {
  readonly scene = signal({} as BoardScene);
  /** Changes only when one of its fields does, which a drag or a falling piece seldom causes. */
  readonly status = signal({} as PlayStatus);
  readonly game: Game;
  /** While true, input is ignored. */
  isLocked = false;
  /** How fast the board animates, from the next scene on. */
  rate = 1;
  readonly #play: Play;
  readonly #session: Session;
  readonly #input: InputController;
  readonly #host: ControllerHost;
  readonly #beat: Timer;
  #countdown = 0;
  #narration: Narration | undefined;
  #hint: { readonly hint: Worded<Hint>; readonly positionKey: string } | undefined;
  #steps: Step<unknown, unknown>[] = [];

  constructor(game: Game, data: PlayData, host: ControllerHost) {
    this.game = game;
    this.#host = host;
    this.#play = new Play(game.rules, data);
    this.#beat = new Timer(host.clock);
    this.#input = new InputController(game.controls, host.clock, () => this.input({ kind: 'wake' }));
    this.#session = new Session(
      game,
      this.#play,
      host.clock,
      {
        step: (step) => {
          this.#steps.push(step);
          this.#input.read({ kind: 'step', events: step.events }, step.state, host.prefs());
        },
        tick: () => this.#publish(),
      },
      host.isClockStopped,
    );
    this.#publish();
  }

  get state(): unknown {
    return this.#play.snapshot.state;
  }

  get data(): PlayData {
    return this.#play.data;
  }

  onVisible(): void {
    this.#session.onVisible();
    this.#publish();
  }

  input(input: Input): void {
    this.#input.track(input);
    this.#session.catchUp();
    const reaction =
      this.#session.takesMoves && !this.isLocked ? this.#input.read(input, this.state, this.#host.prefs()) : undefined;
    for (const move of reaction?.moves ?? []) this.#session.move(move);
    if (reaction?.say !== undefined) this.#narration = { text: reaction.say };
    if (reaction?.sound) this.#sound(reaction.sound);
    this.#publish();
  }

  move(move: Move): void {
    this.#input.reset();
    this.interject(move);
  }

  /** A move that is not the hand's, which goes on with its gesture. */
  interject(move: Move): void {
    this.#session.catchUp();
    this.#session.move(move);
    this.#publish();
  }

  /** Goes back to the turn that began at or before that many moves: by default, the last. */
  rewind(text: string, cursor = this.#play.snapshot.cursor - 1): void {
    this.#session.rewind(cursor);
    this.#input.reset();
    this.#narration = { text, detail: this.game.display.progress(this.state) };
    this.#sound('undo');
    this.#host.changed?.('undo', this.data);
    this.#publish();
  }

  /** Shows another moment of the same deal, with the events that led there if it follows on. */
  jump(data: PlayData, events: readonly unknown[] = []): void {
    this.#play.load(data);
    this.#session.reset();
    this.#input.reset();
    this.#hint = this.#narration = undefined;
    this.#publish(events);
  }

  redo(): void {
    this.#input.reset();
    this.#session.redo();
    this.#publish();
  }

  skipFinale(): void {
    this.#session.skipFinale();
    this.#publish();
  }

  pause(): void {
    this.#session.stop();
    this.#input.reset();
    this.#beat.clear();
    this.#countdown = 0;
    this.#publish();
    this.#host.changed?.('pause', this.data);
  }

  resume(): void {
    const { phase } = this.#session;
    const isStopped = phase === 'paused' || (phase === 'idle' && this.#play.snapshot.time > 0);
    if (!isStopped || this.#countdown > 0) return;
    this.#narration = undefined;
    this.#count(this.#play.snapshot.time > 0 && this.game.flow.countsDown?.(this.state) ? COUNTDOWN_FROM : 0);
  }

  say(text: string, detail?: string): void {
    this.#narration = { text, detail };
    this.#publish();
  }

  showHint(hint: Worded<Hint>): void {
    this.#hint = { hint, positionKey: this.game.flow.positionKey(this.state, hint.moves) };
    this.#sound('hint');
    this.say(hint.text, hint.detail);
  }

  /** Points at a move as a hint does, and says nothing. */
  point(hint: Hint): void {
    this.#hint = { hint: { ...hint, text: '' }, positionKey: this.game.flow.positionKey(this.state, hint.moves) };
    this.#publish();
  }

  /** Shows the same moment again, for a change in its rate or in what the host draws. */
  refresh(): void {
    this.#publish();
  }

  #count(beats: number): void {
    this.#countdown = beats;
    if (beats > 0) {
      this.#sound('countdown', COUNTDOWN_FROM - beats);
      this.#beat.set(COUNTDOWN_BEAT_MS, () => this.#count(beats - 1));
    } else {
      this.#begin();
    }
    this.#publish();
  }

  /** A direction that is already held acts as if it were pressed now. */
  #begin(): void {
    this.#session.resume();
    for (const press of this.#input.heldRepeats(this.#host.prefs())) this.input(press);
  }

  #publish(shown: readonly unknown[] = []): void {
    const steps = this.#steps.splice(0);
    const { game, state } = this;
    const { phase } = this.#session;
    const { time, cursor } = this.#play.snapshot;
    const events = [...shown, ...steps.flatMap((step) => step.events)];
    const hasEnded = steps.length > 0 && phase === 'ended';
    if (hasEnded) this.#input.reset();
    // The turn is saved before it is shown, so that a view that throws cannot lose it.
    if (hasEnded || steps.some((step) => step.endsTurn)) this.#host.changed?.('turn', this.data);
    if (this.#hint && this.#hint.positionKey !== game.flow.positionKey(state, this.#hint.hint.moves)) {
      if (this.#narration === this.status.peek().narration) this.#narration = undefined;
      this.#hint = undefined;
    }
    if (steps.length > 0) this.#narrate(events, hasEnded);
    const hint = this.#hint?.hint;
    const countdown = this.#countdown;
    const readouts = game.display.readouts(state, time);
    const drawing = this.#host.drawing?.();
    this.scene.value = {
      state,
      events,
      time,
      readouts,
      rate: this.rate,
      gesture: this.#input.gesture,
      paused: phase === 'paused' && countdown === 0,
      hint: hint ?? drawing?.hint,
      annotations: drawing?.annotations ?? NO_ANNOTATIONS,
      demonstration: drawing?.demonstration,
    };
    const { moves, outcome } = game.rules.status(state);
    const status: PlayStatus = {
      phase,
      countdown,
      hint,
      narration: this.#narration,
      figures: readouts.map(({ text }) => text).join(),
      moves,
      isWon: outcome === 'won' || game.flow.isFinale?.(state) === true,
      isAtStart: time + cursor === 0,
      canUndo: cursor > 0 && game.flow.canUndo(state),
      canRedo: this.#play.canRedo,
    };
    const before = this.status.peek();
    if (Object.entries(status).some(([key, value]) => value !== before[key as keyof PlayStatus]))
      this.status.value = status;
    this.#host.shown?.();
  }

  #narrate(events: readonly unknown[], hasEnded: boolean): void {
    const { game, state } = this;
    const told = game.display.narrate(events, state, this.#host.best?.());
    const ending = hasEnded && t.ending({ move: told?.text ?? '', ...game.display.ending(state) });
    this.#narration = ending ? { text: '', detail: ending } : (told ?? this.#narration);
  }

  /** A move's own sounds are in its game's choreography. */
  #sound(sound: SoundName, rise = 0): void {
    this.#host.playFeedback({ cues: [{ sound, rise }] });
  }
}

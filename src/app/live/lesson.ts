import { signal } from '@preact/signals';
import { Timer } from '../../core/clock';
import type { Hint } from '../../core/contract/coach';
import type { Game } from '../../core/contract/game';
import { type Demonstration, type Journey, type Lesson as StopLesson, REGIONS } from '../../core/contract/journey';
import type { Setup } from '../../core/contract/rules';
import { playTurn } from '../../core/engine/line';
import { startPlay } from '../../core/engine/play';
import { isOver } from '../../core/engine/replay';
import type { OccasionOf, PlayOf } from '../../core/records/kind-rules';
import { undone } from '../../locales/app';
import * as t from '../../locales/kinds';
import { optional } from '../../core/optional';
import type { App } from '../app';
import { gamePrefs } from '../preferences';
import type { LivePlay } from './live-play';
import { type StarMeter, starMeterOf } from './star-meter';
import type { Drawing, Guidance, Offer, Watcher } from './watcher';

/** Long enough to see what a wrong move led to. */
const TAKE_BACK_MS = 1600;
/** The stops that a newcomer begins with. Any wrong move in them is taken back. */
const FIRST_STOPS = 3;

interface Step {
  readonly positionKey: string;
  readonly hint: Hint;
  readonly demonstration: Demonstration;
}

/** A shipped stop's lesson, or that of the idea which a made stop brings in. */
function lessonAt({ lessons, laterLessons }: Journey, { stop, made }: OccasionOf<'stop'>): StopLesson | undefined {
  if (!made) return lessons[stop];
  return made.isLesson ? laterLessons?.[made.idea - REGIONS.length] : undefined;
}

function stepsOf(game: Game, journey: Journey, setup: Setup, turns: readonly string[]): Step[] {
  const play = startPlay(game.rules, setup);
  return turns.map((turn) => {
    const { state } = play.snapshot;
    const moves = turn.split(' ');
    const demonstration = journey.demonstrate(state, moves);
    playTurn(game, play, moves);
    const hint = { moves, cells: demonstration.cells, reason: undefined };
    return { positionKey: game.flow.positionKey(state), hint, demonstration };
  });
}

/** Follows a stop's lesson, if it has one, and notices when the stop is proven lost. A wrong move in a lesson is taken back. */
export class Lesson implements Watcher {
  /** A lost position is `takingBack` until its move has gone. */
  readonly #loss = signal<'none' | 'lost' | 'takingBack'>('none');
  readonly #app: App;
  readonly #live: LivePlay;
  readonly #play: PlayOf<'stop'>;
  readonly #journey: Journey;
  readonly #start: unknown;
  readonly #lesson: StopLesson | undefined;
  readonly #steps: readonly Step[];
  readonly #timer: Timer;
  #asking = new AbortController();
  /** The position that was last looked at. */
  #seen: string | undefined;
  #wasInLesson = false;

  constructor(app: App, live: LivePlay, play: PlayOf<'stop'>, journey: Journey) {
    this.#app = app;
    this.#live = live;
    this.#play = play;
    this.#journey = journey;
    this.#start = startPlay(live.controller.game.rules, live.saved.play.setup).snapshot.state;
    this.#lesson = lessonAt(journey, play.occasion);
    const { line = [] } = play.occasion.made ?? journey.stops.find(({ id }) => id === play.occasion.stop) ?? {};
    this.#steps = stepsOf(
      live.controller.game,
      journey,
      live.saved.play.setup,
      line.slice(0, this.#lesson?.turns ?? 0),
    );
    this.#timer = new Timer(app.clock);
  }

  guidance(): Guidance {
    const { controller, saved } = this.#live;
    const { game, occasion } = this.#play;
    const { phase, isAtStart } = controller.status.value;
    const loss = this.#loss.value;
    const isLost = loss === 'takingBack' || (loss === 'lost' && phase !== 'ended');
    const offers: Offer[] = [];
    if (isLost) offers.push({ label: t.takeBack(), run: () => controller.rewind(undone()) });
    if (this.#isFirst && isAtStart) offers.push({ label: t.knowThisGame(), replace: { screen: 'game', game } });
    return {
      heading: {
        goal: saved.game.display.goal(saved.play.snapshot.state),
        badge: t.stop(occasion),
        up: { screen: 'journey', game },
        meter: this.#meter(isLost),
      },
      opening: this.#opening(),
      hasLesson: this.#steps.length > 0,
      warning: isLost ? t.cannotBeWon() : undefined,
      spoken: this.#step?.demonstration.text ?? '',
      holdsResult: loss === 'takingBack',
      offers,
    };
  }

  drawing(): Drawing {
    return this.#step ?? {};
  }

  onScene(): void {
    const { game, state } = this.#live.controller;
    const { outcome, moves } = game.rules.status(state);
    const position = game.flow.busy?.(state) ? undefined : `${moves} ${game.flow.positionKey(state)}`;
    if (position === this.#seen) return;
    this.#seen = position;
    this.stop();
    if (position === undefined) return;
    const takesBack = this.#isFirst || this.#wasInLesson;
    this.#wasInLesson = this.#step !== undefined;
    if (outcome === 'over') return this.#lose(takesBack);
    if (this.#wasInLesson || outcome === 'won' || moves === 0 || !game.coaching.includes('outlook')) return;
    const outlook = this.#app.worker.ask(this.#play.game, 'outlook', [state], { signal: this.#asking.signal });
    void optional(outlook).then((answer) => answer === 'unwinnable' && this.#lose(takesBack));
  }

  refuseHint(): string | undefined {
    return this.#loss.peek() === 'none' ? undefined : t.takeBackFirst();
  }

  stop(): void {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#timer.clear();
    this.#loss.value = 'none';
  }

  get #isFirst(): boolean {
    return this.#play.occasion.number <= FIRST_STOPS;
  }

  /** The step of the lesson for the position on the board. */
  get #step(): Step | undefined {
    const { game, state } = this.#live.controller;
    if (this.#steps.length === 0 || game.flow.busy?.(state) || isOver(game.rules, state)) return undefined;
    const positionKey = game.flow.positionKey(state);
    return this.#steps.find((step) => step.positionKey === positionKey);
  }

  #opening(): string | undefined {
    const { controller, summary } = this.#live;
    const prefs = gamePrefs(this.#play.game, controller.game, this.#app.players.active.settings);
    if (this.#step) return this.#lesson?.text(prefs);
    return summary.value.hints > 0 ? t.hinted() : undefined;
  }

  #meter(isLost: boolean): StarMeter {
    const { controller, saved, summary } = this.#live;
    return starMeterOf(this.#journey, {
      state: controller.state,
      start: this.#start,
      marks: this.#play.occasion.marks,
      isHinted: summary.value.hints > 0,
      earned: isLost || controller.status.value.phase === 'ended' ? (saved.presentFinish?.stars ?? 0) : undefined,
    });
  }

  #lose(takesBack: boolean): void {
    const live = this.#live;
    this.#loss.value = takesBack ? 'takingBack' : 'lost';
    if (takesBack) this.#timer.set(TAKE_BACK_MS, () => live.canRewind && live.controller.rewind(t.takenBack()));
  }
}

import { type ReadonlySignal, signal } from '@preact/signals';
import { Timer } from '../../core/clock';
import type { Game } from '../../core/contract/game';
import type { Demonstration, Journey } from '../../core/contract/journey';
import type { Move } from '../../core/contract/rules';
import { playTurn } from '../../core/engine/line';
import { startPlay } from '../../core/engine/play';
import * as t from '../../locales/journey';
import type { App } from '../app';
import type { LivePlay } from './live-play';

/** Long enough to see what a wrong move led to. */
const TAKE_BACK_MS = 1600;

interface LessonStep extends Demonstration {
  readonly positionKey: string;
  readonly moves: readonly Move[];
}

/** The turns of a stop's line that its lesson shows. Empty where it has none. */
export function lessonSteps(game: Game, journey: Journey, id: string): LessonStep[] {
  const stop = journey.stops.find((other) => other.id === id);
  if (!stop) return [];
  const play = startPlay(game.rules, stop.setup);
  return stop.line.slice(0, journey.lessons[id]?.turns ?? 0).map((turn) => {
    const [{ state }, moves] = [play.snapshot, turn.split(' ')];
    playTurn(game, play, moves);
    return { ...journey.demonstrate(state, moves), moves, positionKey: game.flow.positionKey(state) };
  });
}

interface StopWatch {
  /** The step of the lesson for the position on the board. */
  readonly step: ReadonlySignal<LessonStep | undefined>;
  /** Returns the function that stops it. */
  start(): () => void;
}

/** Follows a stop's lesson, and notices when it is proven lost. Neither is help. A wrong move in a lesson is taken back. */
export function watchStop(app: App, live: LivePlay, steps: readonly LessonStep[], takesAllBack: boolean): StopWatch {
  const { controller } = live;
  const { game } = controller;
  const step = signal<LessonStep | undefined>(undefined);
  const timer = new Timer(app.clock);
  let asking = new AbortController();
  let seen: string | undefined;
  let wasInLesson = false;

  const cancel = (): void => {
    asking.abort();
    asking = new AbortController();
    timer.clear();
    live.loss.value = 'none';
  };
  const onScene = (): void => {
    const { state } = controller;
    const { outcome, moves } = game.rules.status(state);
    const positionKey = game.flow.positionKey(state);
    const isBusy = game.flow.busy?.(state);
    if (seen === (isBusy ? undefined : `${moves} ${positionKey}`)) return;
    seen = isBusy ? undefined : `${moves} ${positionKey}`;
    cancel();
    const takesBack = takesAllBack || wasInLesson;
    step.value = isBusy || outcome !== 'playing' ? undefined : steps.find((other) => other.positionKey === positionKey);
    if (isBusy) return;
    wasInLesson = step.value !== undefined;
    const lose = (): void => {
      live.loss.value = takesBack ? 'takingBack' : 'lost';
      if (takesBack) timer.set(TAKE_BACK_MS, () => live.canRewind && controller.rewind(t.takenBack()));
    };
    const shown = step.value;
    // After this scene has reached every view.
    if (shown) timer.set(0, () => controller.point({ moves: shown.moves, cells: shown.cells, reason: undefined }));
    else if (outcome === 'over') lose();
    else if (outcome === 'playing' && moves > 0 && game.coaching.includes('outlook')) {
      const outlook = app.worker.ask(live.summary.peek().game, 'outlook', [state], { signal: asking.signal });
      // Nobody asked, so a coach that fails needs no message.
      outlook.then((answer) => answer === 'unwinnable' && lose()).catch(() => undefined);
    }
  };
  const start = (): (() => void) => {
    const unsubscribe = controller.scene.subscribe(onScene);
    return () => {
      unsubscribe();
      cancel();
    };
  };
  return { step, start };
}

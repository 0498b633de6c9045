import { askCoach } from './ask-coach';
import { describeError } from '../games';
import type { Game } from '../../core/contract/game';
import type { Readout } from '../../core/contract/game';
import { begin, type MoveHistory, replay } from '../../core/engine/replay';
import { unwrap } from '../../core/result';
import { Signal } from '../../core/signal';
import type { Asking, WorkerClient } from '../../platform/device/worker-client';
import type { PlayController } from './play-controller';

export const HINT_MS = 600;

/** The state before each move of a turn-based play, and the one after the last. */
export function statesOf(game: Game, line: MoveHistory): unknown[] {
  const states = [unwrap(begin(game.rules, line.setup)).state];
  unwrap(replay(game.rules, line, (step, { cursor }) => (states[cursor] = step.state)));
  return states;
}

export interface AdviceHost {
  readonly worker: WorkerClient;
  /** The coach has said something that could change the result. */
  helped(): void;
  failed(cause: string): void;
}

/** The coach at one table: hints, the live line, par and rewinding. An answer about a board that has changed is dropped. */
export class CoachClient {
  /** Defined while the player waits on the coach: 0 until it reports progress. */
  readonly progress = new Signal<number | undefined>(undefined);
  readonly liveLine = new Signal('');
  readonly par = new Signal<Readout | undefined>(undefined);
  readonly #id: string;
  readonly #controller: PlayController;
  readonly #host: AdviceHost;
  readonly #lifetime = new AbortController();
  #question: AbortController | undefined;
  #assessment: AbortController | undefined;
  #positionKey: string | undefined;
  #isLive = false;
  #wantsHint = false;

  constructor(id: string, controller: PlayController, host: AdviceHost) {
    this.#id = id;
    this.#controller = controller;
    this.#host = host;
    controller.shown.watch(() => this.#follow());
  }

  askPar(): void {
    const { game, play } = this.#controller;
    if (!game.coaching.includes('par')) return;
    const start = unwrap(begin(game.rules, play.setup)).state;
    const asking = askCoach(this.#host.worker, this.#id, 'par', [start], { signal: this.#lifetime.signal });
    // Nobody asked for par, so its absence needs no message.
    asking.then((par) => this.par.set(par)).catch(() => undefined);
  }

  setLive(isLive: boolean): void {
    this.#isLive = isLive;
    this.#assess();
  }

  hint(): void {
    const controller = this.#controller;
    if (this.#question || controller.session.phase === 'ended') return;
    this.#wantsHint = controller.game.flow.busy?.(controller.state) ?? false;
    if (this.#wantsHint) return;
    this.#await(askCoach(this.#host.worker, this.#id, 'hint', [controller.state, HINT_MS], this.#pose()), (hint) =>
      controller.advise(hint),
    );
  }

  rewind(): void {
    const controller = this.#controller;
    const states = statesOf(controller.game, controller.play.line);
    this.#await(askCoach(this.#host.worker, this.#id, 'rewind', [states], this.#pose()), ({ turn, text }) =>
      turn === undefined || turn === states.length - 1 ? controller.say(text) : controller.rewind(turn, text),
    );
  }

  cancel(): void {
    this.#question?.abort();
    this.#question = undefined;
    this.progress.set(undefined);
  }

  close(): void {
    this.#lifetime.abort();
    this.cancel();
    this.setLive(false);
  }

  #pose(): Asking {
    this.cancel();
    this.#positionKey = this.#controller.game.flow.positionKey(this.#controller.state);
    this.#question = new AbortController();
    this.progress.set(0);
    return { signal: this.#question.signal, onProgress: (fraction) => this.progress.set(Math.max(0.02, fraction)) };
  }

  #await<Answer>(asking: Promise<Answer>, use: (answer: Answer) => void): void {
    asking.then(
      (answer) => {
        this.cancel();
        this.#host.helped();
        use(answer);
      },
      (error: unknown) => {
        this.cancel();
        this.#host.failed(describeError(error));
      },
    );
  }

  #follow(): void {
    if (this.#wantsHint) return this.hint();
    if (!this.#question && !this.#isLive) return;
    if (this.#positionKey === this.#controller.game.flow.positionKey(this.#controller.state)) return;
    this.cancel();
    this.#assess();
  }

  #assess(): void {
    const { game, state, session } = this.#controller;
    this.#positionKey = game.flow.positionKey(state);
    this.#assessment?.abort();
    this.liveLine.set('');
    if (!this.#isLive || session.phase === 'ended') return;
    this.#assessment = new AbortController();
    askCoach(this.#host.worker, this.#id, 'assess', [state], { signal: this.#assessment.signal }).then(
      (line) => {
        this.#host.helped();
        this.liveLine.set(line);
      },
      (error: unknown) => this.#host.failed(describeError(error)),
    );
  }
}

import { Timer } from '../../core/clock';
import type { Race } from '../../core/contract/duo';
import type { PlayData } from '../../core/engine/play';
import { formatTimed, isDone, mustStop, STOP } from '../../core/two/race';
import { otherSeat, type Seat } from '../../core/two/round';
import type { App } from '../app';
import { PlayController } from '../live/play-controller';
import { boardHost } from './board-host';
import type { Referee } from './referee';

/** One seat's board in a race. It runs on its own clock, and tells the referee what it has done at each turn. */
export class RaceBoard {
  readonly controller: PlayController;
  readonly #referee: Referee;
  readonly #way: Race;
  readonly #seat: Seat;
  readonly #timer: Timer;
  readonly #stops: (() => void)[];

  constructor(app: App, referee: Referee, seat: Seat) {
    const way = referee.duo.race;
    this.#referee = referee;
    this.#way = way;
    this.#seat = seat;
    this.#timer = new Timer(app.clock);
    // Between two phones, the board waits for the round's own countdown, so that both clocks start together.
    const pauses = (): boolean => referee.occasion.link !== undefined;
    const game = { ...way.board, flow: { ...way.board.flow, pauses, countsDown: undefined } };
    this.controller = new PlayController(game, referee.boardOf(seat), {
      ...boardHost(app, referee.game, way),
      changed: (_cause, board) => this.#record(board),
    });
    // On a timer, since either may change in the middle of a move.
    const answerSoon = (): void => this.#timer.set(0, () => this.#answerRival());
    this.#stops = [referee.round, this.controller.status].map((source) => source.subscribe(answerSoon));
  }

  get isDone(): boolean {
    return isDone(this.#way, this.#referee.round.value, this.#seat);
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#timer.clear();
  }

  #record({ log, snapshot }: PlayData): void {
    if (this.isDone) return;
    const { cursor, time } = this.#referee.round.peek().boards[this.#seat];
    const fresh = log.slice(cursor);
    const actions = fresh.map(({ at, move }) => formatTimed(at, move));
    if (snapshot.time > (fresh.at(-1)?.at ?? time)) actions.push(formatTimed(snapshot.time));
    if (actions.length > 0) this.#referee.enter(this.#seat, actions);
  }

  #answerRival(): void {
    const { controller } = this;
    const { attacks } = this.#way;
    const round = this.#referee.round.peek();
    if (mustStop(this.#way, round, this.#seat)) return this.#stop();
    if (!attacks || controller.status.peek().phase !== 'running') return;
    const owed = attacks.sent(round.boards[otherSeat(this.#seat)].state) - attacks.taken(controller.state);
    if (owed > 0) controller.interject(attacks.moveFor(owed));
  }

  #stop(): void {
    this.controller.isLocked = true;
    this.controller.pause();
    // Its last moment may have ended it.
    if (this.isDone) return;
    this.#referee.enter(this.#seat, [formatTimed(this.controller.data.snapshot.time, STOP)]);
  }
}

import { type ReadonlySignal, signal } from '@preact/signals';
import type { ByTurns, Race, Strength } from '../../core/contract/duo';
import { otherSeat, type Round, type Seat, SEATS } from '../../core/two/round';
import { formatCount } from '../../text/format';
import type { App } from '../app';
import type { PlayController } from '../live/play-controller';
import { seatCoach } from './coach-seat';
import { RaceBoard } from './race-board';
import type { Referee } from './referee';
import { ownSeat, wayOf } from './round-game';
import { TurnBoard } from './turn-board';

/** A round while it is on screen: the boards that this phone runs, and the coach if it has a seat. */
export class RoundPlay {
  readonly referee: Referee;
  readonly way: ByTurns | Race;
  /** The seat of this phone's player. */
  readonly near: Seat;
  /** The round as far as the boards have shown it. */
  readonly shown: ReadonlySignal<Round>;
  readonly #turns: TurnBoard | undefined;
  readonly #races = new Map<Seat, RaceBoard>();
  readonly #stopCoach: (() => void) | undefined;
  /** The near board's moves when play was last taken up, or undefined while it is held. */
  readonly #takenUpAt = signal<number | undefined>(undefined);

  /** It begins held. */
  constructor(app: App, referee: Referee) {
    const { duo, occasion } = referee;
    const { format } = referee.round.peek();
    this.referee = referee;
    this.way = wayOf(duo, format);
    this.near = ownSeat(occasion);
    if (duo.turns && format === 'turns') {
      const mayMove = (seat: Seat): boolean => this.isByHand(seat) && this.#takenUpAt.peek() !== undefined;
      this.#turns = new TurnBoard(app, referee, duo.turns, mayMove);
    } else {
      for (const seat of occasion.link ? [this.near] : SEATS) this.#races.set(seat, new RaceBoard(app, referee, seat));
    }
    this.shown = this.#turns?.shown ?? referee.round;
    this.#lock(true);
    this.#stopCoach = occasion.coach && this.#seatCoach(app, occasion.coach);
  }

  /** Whether a seat's moves come from touches on this phone. */
  isByHand(seat: Seat): boolean {
    const { coach, link } = this.referee.occasion;
    return seat === this.near || (!coach && !link);
  }

  /** Whether a turn that has been taken is still being shown. */
  get isShowingTurn(): boolean {
    return this.shown.value.moves < this.referee.round.value.moves;
  }

  /** Undefined for a board that another phone runs. */
  controllerOf(seat: Seat): PlayController | undefined {
    return this.#turns?.controller ?? this.#races.get(seat)?.controller;
  }

  /** Empty in a game that keeps no score. */
  figureOf(seat: Seat): string {
    if (!this.#turns) return this.referee.duo.race.figure(this.shown.value.boards[seat].state);
    const points = this.#turns.pointsOf(seat);
    return points === undefined ? '' : formatCount(points);
  }

  /** Stops the clocks, and takes no moves. */
  hold(): void {
    this.#takenUpAt.value = undefined;
    this.#lock(true);
    for (const { controller } of this.#races.values()) controller.pause();
  }

  takeUp(): void {
    this.#takenUpAt.value = this.referee.round.peek().boards[this.near].cursor;
    this.#lock(false);
    this.#turns?.controller.onVisible();
    for (const { controller, isDone } of this.#races.values()) if (!isDone) controller.resume();
  }

  close(): void {
    this.hold();
    this.#stopCoach?.();
    this.#turns?.close();
    for (const board of this.#races.values()) board.close();
  }

  #lock(isLocked: boolean): void {
    for (const board of this.#races.values()) board.controller.isLocked = isLocked || board.isDone;
  }

  #seatCoach({ clock }: App, strength: Strength): (() => void) | undefined {
    const { coach } = this.way;
    const seat = otherSeat(this.near);
    const race = this.#races.get(seat);
    const due = (): unknown => {
      const { toMove, boards, winner } = this.shown.value;
      const since = this.#takenUpAt.value;
      if (since === undefined || winner !== undefined) return undefined;
      // In a race it waits for the player to move, at the start and after any break.
      const isDue = race ? boards[this.near].cursor > since && !race.isDone : toMove === seat && this.#turns?.isWaiting;
      return isDue ? boards[seat].state : undefined;
    };
    const play = (move: string): unknown => (race ? race.controller.move(move) : this.referee.enter(seat, [move]));
    return coach && seatCoach(clock, { coach, strength, due, play });
  }
}

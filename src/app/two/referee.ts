import { type Signal, signal } from '@preact/signals';
import type { Duo } from '../../core/contract/duo';
import type { Rules } from '../../core/contract/rules';
import { Play, type PlayData } from '../../core/engine/play';
import { LONGEST_THOUGHT } from '../../core/engine/session';
import type { SavedPlay } from '../../core/records/saved-play';
import { formatEntry, type Pair, parseEntry, type Round, type Seat, tallyAfter } from '../../core/two/round';
import { boardOf } from '../../core/two/rules';
import type { App } from '../app';
import type { RoundOccasion } from './round-game';

/** The one owner of a round's record. Every move, from a finger, the coach or another phone, is checked and saved here. */
export class Referee {
  readonly round: Signal<Round>;
  readonly saved: SavedPlay;
  readonly duo: Duo;
  readonly #app: App;
  readonly #play: Play<Round>;
  readonly #occasion: Signal<RoundOccasion>;
  #enteredAt: number;
  #closed: Seat | undefined;

  constructor(app: App, saved: SavedPlay, duo: Duo) {
    this.#app = app;
    this.#enteredAt = app.clock.now();
    this.saved = saved;
    this.duo = duo;
    this.#play = new Play(saved.game.rules as Rules<Round>, saved.play as PlayData<Round>);
    this.#occasion = signal(saved.summary.occasion as RoundOccasion);
    this.round = signal(this.#play.snapshot.state);
  }

  get game(): string {
    return this.saved.summary.game;
  }

  get occasion(): RoundOccasion {
    return this.#occasion.value;
  }

  get isOver(): boolean {
    return this.round.value.winner !== undefined;
  }

  /** Rounds won by each seat, with this one. */
  get tally(): Pair<number> {
    return tallyAfter(this.occasion.before, this.round.value.winner);
  }

  /** What one seat has done, in order. */
  actionsOf(seat: Seat): string[] {
    return this.#play.log.map(({ move }) => parseEntry(move)).flatMap((it) => (it?.seat === seat ? it.action : []));
  }

  /** One seat's board as it stands, to play on from. */
  boardOf(seat: Seat): PlayData {
    const { setup, log } = boardOf(this.duo, this.#play.history, seat).history;
    return { setup, log, snapshot: this.#play.snapshot.state.boards[seat] };
  }

  /** False at the first illegal action. Those before it stand. */
  enter(seat: Seat, actions: readonly string[]): boolean {
    if (seat === this.#closed) return false;
    this.#passTime();
    const areLegal = actions.every((action) => this.#play.move(formatEntry(seat, action)).length > 0);
    this.saved.update(this.#play.data);
    this.#app.plays.save(this.saved);
    this.round.value = this.#play.snapshot.state;
    return areLegal;
  }

  /** Takes no more from a seat, so that the round stands as the other phone has been told. */
  close(seat: Seat): void {
    this.#closed = seat;
  }

  amend(change: Partial<RoundOccasion>): void {
    this.#occasion.value = { ...this.occasion, ...change };
    this.saved.amend({ occasion: this.occasion });
    this.#app.plays.save(this.saved);
  }

  /** A round's own clock decides nothing. It is kept for the distance that its player has come. */
  #passTime(): void {
    const now = this.#app.clock.now();
    this.#play.advance(this.#play.snapshot.time + Math.min(LONGEST_THOUGHT, Math.floor(now - this.#enteredAt)));
    this.#enteredAt = now;
  }
}

import { type Signal, signal } from '@preact/signals';
import type { Point } from '../../core/cell';
import { Timer } from '../../core/clock';
import type { Controls } from '../../core/contract/controls';
import type { ByTurns } from '../../core/contract/duo';
import type { PlayData } from '../../core/engine/play';
import { parseEntry, type Round, type Seat } from '../../core/two/round';
import { takeTurn } from '../../core/two/turns';
import type { App } from '../app';
import { PlayController } from '../live/play-controller';
import { boardHost } from './board-host';
import type { Referee } from './referee';

/** How long a rival's move is pointed at before it is made. */
const POINTING_MS = 550;
/** A second press this soon, and this near in cells, is a double tap, which must not spend the other player's turn. */
const BOUNCE = { ms: 350, cells: 0.7 };

/** Controls that make one move at a time, and only when they may. */
function oneMoveEach(controls: Controls, mayMove: () => boolean): Controls {
  let last: { at: Point; now: number } | undefined;
  const isBounce = (at: Point, now: number): boolean =>
    !!last && now - last.now < BOUNCE.ms && Math.hypot(at.x - last.at.x, at.y - last.at.y) < BOUNCE.cells;
  return {
    ...controls,
    read(gesture, input, context) {
      if (!mayMove()) return { gesture: controls.idle };
      if (input.kind === 'press' && isBounce(input.at, context.now)) return { gesture };
      const reaction = controls.read(gesture, input, context);
      if (!reaction.moves?.length) return reaction;
      if ('finger' in input) last = { at: input.at, now: context.now };
      return { ...reaction, gesture: controls.idle, moves: reaction.moves.slice(0, 1) };
    },
  };
}

/** The one board of a round by turns. The referee knows a turn's outcome at once, and this catches up as it is shown. */
export class TurnBoard {
  readonly controller: PlayController;
  /** The round as far as the board has shown it. */
  readonly shown: Signal<Round>;
  readonly #referee: Referee;
  readonly #way: ByTurns;
  readonly #timer: Timer;
  readonly #stops: (() => void)[];
  #isShowingRival = false;

  /** `isByHand` says whether a seat takes its moves from this screen, just now. */
  constructor(app: App, referee: Referee, way: ByTurns, isByHand: (seat: Seat) => boolean) {
    this.#referee = referee;
    this.#way = way;
    this.#timer = new Timer(app.clock);
    this.shown = signal(referee.round.peek());
    const mayMove = (): boolean => this.isWaiting && isByHand(this.shown.peek().toMove);
    const { controls, display } = way.board;
    // The board's own figures are both players' together.
    const game = {
      ...way.board,
      controls: oneMoveEach(controls, mayMove),
      display: { ...display, readouts: () => [] },
    };
    this.controller = new PlayController(game, referee.boardOf(0), {
      ...boardHost(app, referee.game, way),
      changed: (_cause, board) => this.#record(board),
    });
    this.#stops = [this.controller.scene, referee.round].map((source) => source.subscribe(() => this.#follow()));
  }

  /** Whether everything has been shown, and a move is due. */
  get isWaiting(): boolean {
    const { moves, winner } = this.shown.value;
    return winner === undefined && moves === this.#referee.round.value.moves;
  }

  /** A seat's points, which grow wave by wave during its turn. */
  pointsOf(seat: Seat): number | undefined {
    const { points, toMove, boards } = this.shown.value;
    const way = this.#way;
    const gain = way.points && way.points(this.controller.scene.value.state) - way.points(boards[0].state);
    return gain === undefined ? undefined : points[seat] + (seat === toMove ? gain : 0);
  }

  close(): void {
    this.#timer.clear();
    for (const stop of this.#stops) stop();
  }

  #record({ log }: PlayData): void {
    const { moves, toMove } = this.#referee.round.peek();
    if (log.length > moves) this.#referee.enter(toMove, [log[moves].move]);
  }

  #follow(): void {
    const { state, data, game } = this.controller;
    const before = this.shown.peek();
    if (game.flow.busy?.(state)) return;
    if (data.log.length > before.moves) {
      this.shown.value = takeTurn(this.#way, before, before.toMove, data.log[before.moves].move) ?? before;
    }
    const due = this.#referee.saved.play.log.at(data.log.length);
    if (due && !this.#isShowingRival) this.#showRival(parseEntry(due.move)?.action ?? '');
  }

  #showRival(move: string): void {
    const { controller } = this;
    const make = (): void => {
      this.#isShowingRival = false;
      controller.move(move);
    };
    this.#isShowingRival = true;
    // On a timer, since the controller may be in the middle of putting out a scene.
    this.#timer.set(0, () => {
      controller.point({ moves: [move], cells: this.#way.cellsOf(controller.state, move), reason: undefined });
      this.#timer.set(POINTING_MS, make);
    });
  }
}

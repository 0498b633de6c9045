import type { Hint } from '../../core/contract/coach';
import type { Game } from '../../core/contract/game';
import type { Play } from '../../core/engine/play';
import { isOver } from '../../core/engine/replay';
import { fail } from '../../core/result';
import type { Step } from '../../core/contract/rules';

/** How long a hint stays on the board, and the gap between the moves that make it, at normal speed. */
const LOOK_MS = 550;
const MOVE_MS = 70;
/** What a turn costs on the play's clock: about a brisk player's pace. */
const TURN_TIME = 1200;

interface Viewer<Shown extends Hint = Hint> {
  readonly turnTime?: number;
  /** Once the playback is stopped, the promises of `ask` and `wait` never settle. */
  ask(state: unknown): Promise<Shown>;
  wait(ms: number): Promise<void>;
  show(events: readonly unknown[], hint?: Shown): void;
}

const eventsOf = (steps: readonly Step<unknown, unknown>[]): unknown[] => steps.flatMap((step) => step.events);

/** Runs the scheduled ticks that finish a move, such as a cascade's waves. */
async function settle(game: Game, play: Play, viewer: Viewer): Promise<void> {
  while (!isOver(game.rules, play.snapshot.state) && game.flow.busy?.(play.snapshot.state)) {
    const due = game.rules.wakeAt(play.snapshot.state);
    await viewer.wait(due - play.snapshot.time);
    viewer.show(eventsOf(play.advance(due)));
  }
}

/** Moves the play's clock on as if a person had thought, but stops short of the rules' next tick. */
function spendThinkingTime({ rules }: Game, play: Play, ms: number): void {
  const { time, state, cursor } = play.snapshot;
  if (cursor > 0) play.advance(Math.min(time + ms, rules.wakeAt(state) - 1));
}

/** Plays the coach's hints until the play ends or it has none. The clock stands still while it thinks and moves. */
export async function autoplay<Shown extends Hint>(game: Game, play: Play, viewer: Viewer<Shown>): Promise<void> {
  for (;;) {
    await settle(game, play, viewer);
    if (isOver(game.rules, play.snapshot.state)) return;
    const hint = await viewer.ask(play.snapshot.state);
    viewer.show([], hint);
    if (hint.moves.length === 0) return;
    for (const [index, move] of hint.moves.entries()) {
      await viewer.wait(index === 0 ? LOOK_MS : MOVE_MS);
      if (index === 0) spendThinkingTime(game, play, viewer.turnTime ?? TURN_TIME);
      const steps = play.move(move);
      if (steps.length === 0) fail('illegalHint');
      viewer.show(eventsOf(steps), index < hint.moves.length - 1 ? hint : undefined);
    }
  }
}

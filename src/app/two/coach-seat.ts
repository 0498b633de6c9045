import { effect } from '@preact/signals';
import type { Clock } from '../../core/clock';
import type { Opponent, Strength } from '../../core/contract/duo';
import type { Move } from '../../core/contract/rules';
import { Random } from '../../core/random';
import { freshSeed } from '../../platform/device/random';
import { inSlices } from '../slices';

interface Sitting {
  readonly coach: Opponent;
  readonly strength: Strength;
  /** The board to move on, or undefined if it is not the time. It is asked again whenever a signal that it reads changes. */
  readonly due: () => unknown;
  readonly play: (move: Move) => unknown;
}

/** Has the coach move, after a human's pause, whenever a move is due. Returns what stops it. */
export function seatCoach(clock: Clock, { coach, strength, due, play }: Sitting): () => void {
  const random = new Random(freshSeed());
  let thinking: { readonly state: unknown; readonly wanted: AbortController } | undefined;
  const think = async (state: unknown, signal: AbortSignal): Promise<void> => {
    await new Promise<void>((done) => clock.after(coach.pace(strength, random), done));
    const move = signal.aborted ? '' : await inSlices(clock, coach.choose(state, strength, random), { signal });
    if (!signal.aborted) play(move);
  };
  const stop = effect(() => {
    const state = due();
    // The other player's moves in a race must not start its pause again.
    if (state === thinking?.state) return;
    thinking?.wanted.abort();
    thinking = { state, wanted: new AbortController() };
    if (state !== undefined) void think(state, thinking.wanted.signal);
  });
  return () => {
    stop();
    thinking?.wanted.abort();
  };
}

// The one loop that chooses stops. Each game's `maker.ts` supplies the boards.

import type { Stop } from '../../src/core/contract/journey';
import { hashText, Random } from '../../src/core/random';
import type { Slot } from './curve';
import { slotOf } from './curve';

/** How often two of the simulated players win a candidate. */
export interface PassRates {
  readonly lookahead: number;
  readonly greedy: number;
}

/** Exported as `maker` by each game's `maker.ts`. */
export interface StopMaker<Candidate> {
  /** How many candidates are compared for a stop. */
  readonly compared: number;
  /** A stop that was composed in advance, such as a lesson. It is taken as it is. */
  composed(slot: Slot): Candidate | undefined;
  /** Winnable boards that show the region's idea, made one at a time, until it gives up. */
  candidates(slot: Slot, random: Random, chosen: readonly Candidate[]): Iterable<Candidate>;
  areTwins?(one: Candidate, other: Candidate): boolean;
  passRates(candidate: Candidate): PassRates;
  /** What else counts against a candidate, weighed as a pass rate. */
  flaw?(candidate: Candidate, chosen: readonly Candidate[]): number;
  /** Finds its line and its marks. Undefined if it has no good line, when the next best is tried. */
  stopOf(candidate: Candidate, slot: Slot): Stop | undefined;
}

/** Looking ahead should pass as often as the curve asks, and greed no more often than that. */
function missOf({ lookahead, greedy }: PassRates, { passRate }: Slot): number {
  return Math.abs(lookahead - passRate) + Math.max(0, greedy - passRate) / 2;
}

/** Candidates that are no twins of a chosen stop, a batch at a time, with each batch's best first. */
function* ranked<Candidate>(
  maker: StopMaker<Candidate>,
  slot: Slot,
  random: Random,
  chosen: readonly Candidate[],
): Generator<Candidate> {
  let batch: { candidate: Candidate; miss: number }[] = [];
  const bestFirst = (): Candidate[] => batch.sort((a, b) => a.miss - b.miss).map(({ candidate }) => candidate);
  for (const candidate of maker.candidates(slot, random, chosen)) {
    if (chosen.some((other) => maker.areTwins?.(candidate, other))) continue;
    const flaw = maker.flaw?.(candidate, chosen) ?? 0;
    batch.push({ candidate, miss: missOf(maker.passRates(candidate), slot) + flaw });
    if (batch.length < maker.compared) continue;
    yield* bestFirst();
    batch = [];
  }
  yield* bestFirst();
}

/** Makes the stops with these numbers, in order. The same seed gives the same stops. */
export function* makeStops<Candidate>(
  maker: StopMaker<Candidate>,
  numbers: readonly number[],
  seed: number,
): Generator<Stop> {
  const chosen: Candidate[] = [];
  const make = (number: number): Stop => {
    const slot = slotOf(number);
    const composed = maker.composed(slot);
    const candidates = composed ? [composed] : ranked(maker, slot, new Random(hashText(`${seed} ${number}`)), chosen);
    for (const candidate of candidates) {
      const stop = maker.stopOf(candidate, slot);
      if (!stop) continue;
      chosen.push(candidate);
      return stop;
    }
    throw new Error(`No board suits stop ${number}.`);
  };
  for (const number of numbers) yield make(number);
}

import { REGIONS, type Region, STOPS_IN_REGION, type Stop } from '../contract/journey';
import type { Finished } from './counting';

/** One player's journey in one game, derived from their finishes. */
export interface Progress {
  /** The most that any try has earned, for each stop in order. */
  readonly stars: readonly number[];
  readonly total: number;
  /** Where the train stands: the number of the first stop without a star, or of the last. */
  readonly next: number;
  /** The regions whose last stop is won. */
  readonly posters: readonly Region[];
}

export const STOPS = REGIONS.length * STOPS_IN_REGION;

export function progressOf(stops: readonly Stop[], finishes: readonly Finished[]): Progress {
  const most = new Map<string | undefined, number>();
  for (const { occasion, finish } of finishes) {
    most.set(occasion.stop, Math.max(most.get(occasion.stop) ?? 0, finish.stars ?? 0));
  }
  const stars = Array.from({ length: STOPS }, (_, index) => most.get(stops[index]?.id ?? '') ?? 0);
  return {
    stars,
    total: stars.reduce((a, b) => a + b),
    next: stars.indexOf(0) + 1 || STOPS,
    posters: REGIONS.filter((_, index) => stars[(index + 1) * STOPS_IN_REGION - 1] > 0),
  };
}

/** The first stop without a star from one onwards, or else on the whole line. Undefined once every stop has one. */
export function unwonFrom({ stars }: Progress, number: number): number | undefined {
  return stars.indexOf(0, number - 1) + 1 || stars.indexOf(0) + 1 || undefined;
}

export const starsIn = (journeys: readonly Progress[]): number => journeys.reduce((sum, { total }) => sum + total, 0);

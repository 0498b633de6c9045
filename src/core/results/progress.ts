import { REGIONS, type Region, STOPS_IN_REGION } from '../contract/journey';
import type { Finished } from './counting';

/** One player's journey in one game, derived from their finishes. */
export interface Progress {
  /** By the number of each stop that is won: the most that any try there has earned. */
  readonly stars: Readonly<Record<number, number | undefined>>;
  /** Two phones may each have made a stop with one number, and then the stars of both count. */
  readonly total: number;
  readonly stopsWon: number;
  /** Where the train stands: the number of the first stop without a star. */
  readonly next: number;
  /** The number of the stop that was finished last, or 1. */
  readonly latest: number;
  /** The regions whose last stop before the terminus is won. */
  readonly posters: readonly Region[];
}

/** Tells apart two stops that have one number. */
export const stopKey = ({ occasion }: Finished): string => `${occasion.number} ${occasion.stop}`;

/** The first stop without a star from one onwards. */
export function unwonFrom({ stars }: Pick<Progress, 'stars'>, first: number): number {
  let number = first;
  while (stars[number]) number++;
  return number;
}

export function progressOf(finishes: readonly Finished[]): Progress {
  const stars: Record<number, number> = {};
  const byStop = new Map<string, number>();
  let latest = { number: 1, at: 0 };
  for (const play of finishes) {
    const { number } = play.occasion;
    const { stars: earned, at } = play.finish;
    if (!number) continue;
    if (at >= latest.at) latest = { number, at };
    if (!earned) continue;
    stars[number] = Math.max(stars[number] ?? 0, earned);
    byStop.set(stopKey(play), Math.max(byStop.get(stopKey(play)) ?? 0, earned));
  }
  return {
    stars,
    total: [...byStop.values()].reduce((a, b) => a + b, 0),
    stopsWon: byStop.size,
    next: unwonFrom({ stars }, 1),
    latest: latest.number,
    posters: REGIONS.filter((_, index) => stars[(index + 1) * STOPS_IN_REGION]),
  };
}

export const starsIn = (journeys: readonly Progress[]): number => journeys.reduce((sum, { total }) => sum + total, 0);

import { REGIONS, type Region, STOPS_IN_REGION } from '../../core/contract/journey';
import type { Progress } from '../../core/results/progress';
import type { Station } from '../../core/stations';
import { GAME_IDS, stationOf } from '../games';

export interface Poster {
  /** Kept in a player's settings. */
  readonly id: string;
  readonly region: Region;
  /** The stop that wins it. A region's print has none, and comes with any of that region's posters. */
  readonly station?: Station;
}

export const POSTERS: readonly Poster[] = GAME_IDS.flatMap((game) =>
  REGIONS.map((region, index) => ({
    id: `${region}-${game}`,
    region,
    station: stationOf(game, (index + 1) * STOPS_IN_REGION),
  })),
);

export const PRINTS: readonly Poster[] = REGIONS.map((region) => ({ id: region, region }));

export const posterWithId = (id: string | undefined): Poster | undefined =>
  [...POSTERS, ...PRINTS].find((poster) => poster.id === id);

export const posterAt = ({ line, number }: Station): Poster | undefined =>
  POSTERS.find(({ station }) => station?.line === line && station.number === number);

/** `journeys` are in the order of `GAME_IDS`. */
export function isWon({ region, station }: Poster, journeys: readonly Progress[]): boolean {
  const lines = station ? [journeys[station.line]] : journeys;
  return lines.some(({ posters }) => posters.includes(region));
}

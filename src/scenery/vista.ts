// What a view is made from. The same vista always gives the same picture.
import { localTime } from '../core/calendar';
import { REGIONS, type Region, regionOf, regionsBefore, STOPS_IN_REGION } from '../core/contract/journey';
import { hashText, Random } from '../core/random';
import type { Postcard } from '../core/records/summary-schema';
import { landmarkAt, type Station } from '../core/stations';

export const LIGHTS = ['dawn', 'day', 'dusk', 'night'] as const;
export const SEASONS = ['summer', 'autumn', 'winter', 'spring'] as const;
export type Light = (typeof LIGHTS)[number];
export type Season = (typeof SEASONS)[number];

export interface Vista {
  readonly region: Region;
  readonly light: Light;
  readonly season: Season;
  /** Which of the region's ten. */
  readonly landmark: number;
  readonly seed: number;
}

/** A region's ten stops take a day. */
const LIGHT_BY_PLACE: readonly Light[] = ['day', 'day', 'day', 'dusk', 'dusk', 'night', 'dawn', 'dawn', 'day', 'dusk'];

/** Each line sets out in a season of its own, and the year turns as it goes. */
const seasonOn = (line: number, region: number): Season => SEASONS[(line + region) % SEASONS.length];

export function vistaAt(station: Station): Vista {
  const { line, number } = station;
  return {
    region: regionOf(number),
    light: LIGHT_BY_PLACE[(number - 1) % STOPS_IN_REGION],
    season: seasonOn(line, regionsBefore(number)),
    landmark: landmarkAt(station),
    seed: hashText(`${line} ${number}`),
  };
}

/** Anywhere at all, by daylight. */
export function vistaFrom(seed: number): Vista {
  const random = new Random(seed);
  return {
    region: random.pick(REGIONS),
    light: random.pick(['dawn', 'day', 'day', 'dusk']),
    season: random.pick(SEASONS),
    landmark: random.below(STOPS_IN_REGION),
    seed,
  };
}

/** For the night look, in which a noon sky would dazzle. */
export function afterDark(vista: Vista): Vista {
  const isTwilight = vista.light === 'dawn' || vista.light === 'dusk';
  return { ...vista, light: isTwilight ? 'dusk' : 'night' };
}

export function lightAt(hour: number): Light {
  if (hour < 5 || hour >= 21) return 'night';
  if (hour < 8) return 'dawn';
  return hour < 18 ? 'day' : 'dusk';
}

/** A ride's own view, in the light of the hour at which it arrived. */
export function vistaOfPostcard({ seed, at, zone }: Pick<Postcard, 'seed' | 'at' | 'zone'>): Vista {
  return { ...vistaFrom(seed), light: lightAt(localTime({ zone: () => zone }, at).getUTCHours()) };
}

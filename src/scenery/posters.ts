// Each region's end on each line has a poster. Each region also has a print, which comes with its first poster.
import { REGIONS, type Region, STOPS_IN_REGION } from '../core/contract/journey';
import type { Station } from '../core/stations';
import { pictureOf } from './picture';
import { type Light, vistaAt } from './vista';

const PRINTS = import.meta.glob<string>('./prints/*.svg', { import: 'default', eager: true });

const LIGHTS: readonly Light[] = ['day', 'dusk', 'night', 'dawn', 'day'];

export const printOf = (region: Region): string => PRINTS[`./prints/${region}.svg`];

/** No two posters of a region have both the same light and the same sky. */
export function posterOf(station: Station, isCut = false): string {
  const index = (station.number / STOPS_IN_REGION - 1) % REGIONS.length;
  const light = LIGHTS[(station.line + index) % LIGHTS.length];
  return pictureOf({ ...vistaAt(station), light }, { pattern: station.line + 2 * index, isCut });
}

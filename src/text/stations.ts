// A station is named after its landmark, with one of five kinds of place, so 90 words make 300 names.
import { lapOf, type Region, regionOf, TERMINUS } from '../core/contract/journey';
import { landmarkAt, type Station } from '../core/stations';
import * as t from '../locales/stations';

/** Stands for the landmark in a kind of place, as in "~ Halt". */
const SLOT = '~';

/** Past the terminus a name has a point of the compass too, so a line repeats none for twenty laps. */
const SIDES = 4;

const nameOfLandmark = (region: Region, landmark: number): string => t.landmarks({ region }).split(',')[landmark];

/** Any number picks the kind of place. */
export function nameOfPlace(region: Region, landmark: number, kind: number): string {
  const places = t.places({ region }).split(',');
  return places[kind % places.length].replace(SLOT, nameOfLandmark(region, landmark));
}

export function nameOfStation(station: Station): string {
  const { line, number } = station;
  const region = regionOf(number);
  const landmark = landmarkAt(station);
  if (number === TERMINUS) return t.terminus({ landmark: nameOfLandmark(region, landmark) });
  const lap = lapOf(number);
  const name = nameOfPlace(region, landmark, landmark + line + lap);
  return lap === 0 ? name : t.beyond({ station: name, side: (lap - 1) % SIDES });
}

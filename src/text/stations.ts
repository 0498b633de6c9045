// A station is named after its landmark, with one of five kinds of place, so 90 words make 300 names.
import { REGIONS, regionOf } from '../core/contract/journey';
import { STOPS } from '../core/results/progress';
import { landmarkAt, type Station } from '../core/stations';
import * as t from '../locales/stations';

/** Stands for the landmark in a kind of place, as in "~ Halt". */
const SLOT = '~';

export function nameOfStation(station: Station): string {
  const region = REGIONS[regionOf(station.number)];
  const index = landmarkAt(station);
  const landmark = t.landmarks({ region }).split(',')[index];
  if (station.number === STOPS) return t.terminus({ landmark });
  const places = t.places({ region }).split(',');
  return places[(index + station.line) % places.length].replace(SLOT, landmark);
}

import { STOPS_IN_REGION } from './contract/journey';

/** A stop as a place. Its `line` is its game's index in the list of games. */
export interface Station {
  readonly line: number;
  readonly number: number;
}

/** None shares a factor with ten, so each line passes all of a region's landmarks, in an order of its own. */
const STRIDES = [1, 3, 7, 9];
/** Which landmark ends the region. Each line has another, so no two posters share one. */
const ENDINGS = [0, 2, 4, 6, 8];

/** Which of its region's ten landmarks stands by a station, and gives it its name. */
export function landmarkAt({ line, number }: Station): number {
  return (ENDINGS[line % ENDINGS.length] + STRIDES[line % STRIDES.length] * number) % STOPS_IN_REGION;
}

import { loadExtras, stationOf } from '../../app/games';
import { isWon, type Poster, posterWithId } from '../../app/progress/posters';
import type { Setup } from '../../core/contract/rules';
import { hashText } from '../../core/random';
import type { Progress } from '../../core/results/progress';
import type { Postcard } from '../../core/records/summary-schema';
import { pictureOf } from '../../scenery/picture';
import { posterOf, printOf } from '../../scenery/posters';
import { LIGHTS, type Vista, vistaAt, vistaFrom, vistaOfPostcard } from '../../scenery/vista';

export const posterAddress = ({ region, station }: Poster, isCut = false): string =>
  station ? posterOf(station, isCut) : printOf(region);

/** The address of the poster that a player has chosen for Home, if they have won it. */
export function hungPoster(id: string | undefined, journeys: readonly Progress[]): string | undefined {
  const poster = posterWithId(id);
  return poster && isWon(poster, journeys) ? posterAddress(poster) : undefined;
}

/** Kept in a player's settings, as a poster's id is. It holds all that the view is made from. */
export const idOfPostcard = (postcard: Postcard): string =>
  `postcard ${postcard.seed} ${vistaOfPostcard(postcard).light}`;

function postcardWithId(id = ''): Vista | undefined {
  const [, seed, named] = id.split(' ');
  const light = LIGHTS.find((other) => other === named);
  return light && { ...vistaFrom(Number(seed)), light };
}

/** A shipped stop's station; or else the poster or postcard that `posterId` names, if any; or else the deal's own view. */
export async function pictureFor(game: string, setup: Setup, posterId: string | undefined): Promise<string> {
  const number = (await loadExtras(game)).journey.stops.findIndex((stop) => stop.setup === setup) + 1;
  const poster = posterWithId(posterId);
  if (poster && number === 0) return posterAddress(poster, true);
  const postcard = postcardWithId(posterId);
  if (postcard && number === 0) return pictureOf(postcard, { isCut: true });
  const vista = number > 0 ? vistaAt(stationOf(game, number)) : vistaFrom(hashText(setup));
  // A night is too dark to tell tiles apart by.
  return pictureOf(vista.light === 'night' ? { ...vista, light: 'dawn' } : vista, { isCut: true });
}

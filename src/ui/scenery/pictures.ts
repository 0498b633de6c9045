import { loadExtras, stationOf } from '../../app/games';
import { isWon, type Poster, posterWithId } from '../../app/progress/posters';
import type { Setup } from '../../core/contract/rules';
import { hashText } from '../../core/random';
import type { Progress } from '../../core/results/progress';
import type { Postcard } from '../../core/records/summary-schema';
import { trainFor } from '../../core/results/train';
import { pictureOf } from '../../scenery/picture';
import { posterOf, printOf } from '../../scenery/posters';
import { LIGHTS, vistaAt, vistaFrom, vistaOfPostcard } from '../../scenery/vista';

export const posterAddress = ({ region, station }: Poster, isCut = false): string =>
  station ? posterOf(station, isCut) : printOf(region);

/** The address of the poster that a player has chosen for Home, if they have won it. */
export function hungPoster(id: string | undefined, journeys: readonly Progress[]): string | undefined {
  const poster = posterWithId(id);
  return poster && isWon(poster, journeys) ? posterAddress(poster) : undefined;
}

/** Kept in a player's settings, as a poster's id is. It holds all that the picture is made from. */
export const idOfPostcard = (postcard: Postcard): string =>
  `postcard ${postcard.seed} ${vistaOfPostcard(postcard).light} ${postcard.livery}`;

/** Every postcard is drawn so that it can be cut into tiles. Undefined for an id that is no postcard's. */
export function postcardAddress(id = ''): string | undefined {
  const [, seed, named, paint] = id.split(' ');
  const light = LIGHTS.find((other) => other === named);
  const { livery } = trainFor(Infinity, paint);
  return light && pictureOf({ ...vistaFrom(Number(seed)), light }, { isCut: true, livery });
}

/** A shipped stop's station; or else the poster or postcard that `posterId` names, if any; or else the deal's own view. */
export async function pictureFor(game: string, setup: Setup, posterId: string | undefined): Promise<string> {
  const number = (await loadExtras(game)).journey.stops.findIndex((stop) => stop.setup === setup) + 1;
  const poster = posterWithId(posterId);
  if (poster && number === 0) return posterAddress(poster, true);
  const postcard = number === 0 && postcardAddress(posterId);
  if (postcard) return postcard;
  const vista = number > 0 ? vistaAt(stationOf(game, number)) : vistaFrom(hashText(setup));
  // A night is too dark to tell tiles apart by.
  return pictureOf(vista.light === 'night' ? { ...vista, light: 'dawn' } : vista, { isCut: true });
}

import { routeOf } from '../../app/kinds';
import { setCurrent } from '../../app/plays/resume-play';
import type { PlayIntro } from '../../app/plays/start-play';
import { reportTo, type Services } from '../services';

/** Puts a play in this screen's place, for its own player, unless they have gone elsewhere while it was being dealt. */
export async function showPlay(services: Services, coming: Promise<PlayIntro>): Promise<void> {
  const { navigation, players } = services;
  const place = navigation.place.value;
  const show = ([intro]: [PlayIntro, unknown]): void => {
    if (navigation.place.value !== place) return;
    // Before the address changes, so that a reload finds it.
    setCurrent(services, intro.summary);
    if (players.active.id !== intro.summary.player) players.activate(intro.summary.player);
    navigation.replace(intro.escort?.route ?? routeOf(intro.summary), intro);
  };
  await Promise.all([coming, navigation.closeSheet()]).then(show, reportTo(services));
}

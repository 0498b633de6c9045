import { setCurrent } from '../../app/plays/resume-play';
import type { PlayIntro } from '../../app/plays/start-play';
import { isStop, kindOf } from '../../core/records/kinds';
import type { Summary } from '../../core/records/summary';
import { reportTo, type Services } from '../services';
import type { Route } from '../../app/route';

export function routeOf(summary: Summary): Route {
  if (isStop(summary)) return { screen: 'stop', game: summary.game, number: summary.occasion.number };
  return kindOf(summary).isCurrent ? { screen: 'game', game: summary.game } : { screen: 'play', id: summary.id };
}

/** Puts a play in this screen's place, for its own player, unless they have gone elsewhere while it was being dealt. */
export async function showPlay(services: Services, coming: Promise<PlayIntro>): Promise<void> {
  const { navigation, players } = services;
  const place = navigation.place.value;
  const show = ([intro]: [PlayIntro, unknown]): void => {
    if (navigation.place.value !== place) return;
    // Before the address changes, so that a reload finds it.
    setCurrent(services, intro.summary);
    if (players.active.id !== intro.summary.player) players.activate(intro.summary.player);
    navigation.replace(routeOf(intro.summary), intro);
  };
  await Promise.all([coming, navigation.closeSheet()]).then(show, reportTo(services));
}

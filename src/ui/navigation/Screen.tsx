import type { VNode } from 'preact';
import { kindAt } from '../../app/kinds';
import { formatRoute, type Route } from '../../app/route';
import { lazy } from '../components/lazy';
import { loadHome, loadLater } from '../parts';
import { PlayScreen } from '../screens/play/PlayScreen';
import type { Place } from './navigation';

const HomeScreen = lazy(async () => (await loadHome()).HomeScreen);
const PageScreen = lazy(async () => (await loadLater()).PageScreen);

export const isPlayRoute = (route: Route): boolean =>
  route.screen === 'play' || route.screen === 'ride' || kindAt(route) !== undefined;

/** A screen is made afresh when this changes. One play follows another of its game on the same screen. */
export function keyOf(route: Route): string {
  if (!isPlayRoute(route)) return formatRoute(route);
  return 'game' in route ? route.game : 'play';
}

export function Screen({ place }: { place: Place }): VNode {
  const { route } = place;
  if (isPlayRoute(route)) return <PlayScreen place={place} />;
  return route.screen === 'home' ? <HomeScreen /> : <PageScreen route={route} />;
}

import type { VNode } from 'preact';
import { lazy } from '../components/lazy';
import { PlayScreen } from '../screens/play/PlayScreen';
import type { Place } from './navigation';
import type { Route } from '../../app/route';

const HomeScreen = lazy(async () => (await import('../screens/home/HomeScreen')).HomeScreen, ['home']);
const MapScreen = lazy(async () => (await import('../screens/journey')).MapScreen);
const PageScreen = lazy(async () => (await import('../screens/pages')).PageScreen);

export const isPlayRoute = ({ screen }: Route): boolean =>
  ['game', 'dailyGame', 'stop', 'train', 'round', 'play'].includes(screen);

export function Screen({ place }: { place: Place }): VNode {
  const { route } = place;
  if (isPlayRoute(route)) return <PlayScreen place={place} />;
  if (route.screen === 'journey') return <MapScreen game={route.game} />;
  return route.screen === 'home' ? <HomeScreen /> : <PageScreen route={route} />;
}

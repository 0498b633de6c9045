import type { VNode } from 'preact';
import * as t from '../../locales/app';
import type { Route } from './route';
import { lazy } from '../components/lazy';
import { Placeholder } from '../components/Page';
import { PlayScreen } from '../screens/play/PlayScreen';
import type { Place } from './navigation';

const loadPages = (): Promise<typeof import('../screens/pages')> => import('../screens/pages');

const HomeScreen = lazy(async () => (await import('../screens/home/HomeScreen')).HomeScreen, ['home']);
const MapScreen = lazy(async () => (await import('../screens/journey')).MapScreen);
const TicketScreen = lazy(async () => (await loadPages()).TicketScreen);
const StatsScreen = lazy(async () => (await loadPages()).StatsScreen);
const HistoryScreen = lazy(async () => (await loadPages()).HistoryScreen);
const PlayersScreen = lazy(async () => (await loadPages()).PlayersScreen);
const SettingsScreen = lazy(async () => (await loadPages()).SettingsScreen);
const SetupScreen = lazy(async () => (await loadPages()).SetupScreen);
const SharedScreen = lazy(async () => (await loadPages()).SharedScreen);
const TogetherScreen = lazy(async () => (await loadPages()).TogetherScreen);
const MatchScreen = lazy(async () => (await loadPages()).MatchScreen);
const WatchScreen = lazy(async () => (await loadPages()).WatchScreen);

export const isPlayRoute = ({ screen }: Route): boolean =>
  ['game', 'puzzle', 'stop', 'train', 'round', 'play'].includes(screen);

export function Screen({ place }: { place: Place }): VNode {
  const { route } = place;
  switch (route.screen) {
    case 'home':
      return <HomeScreen />;
    case 'game':
    case 'puzzle':
    case 'stop':
    case 'train':
    case 'round':
    case 'play':
      return <PlayScreen place={place} />;
    case 'replay':
    case 'review':
    case 'watch':
      return <WatchScreen screen={route.screen} id={route.id} />;
    case 'journey':
      return <MapScreen game={route.game} />;
    case 'daily':
      return <TicketScreen date={route.date} />;
    case 'stats':
      return <StatsScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'players':
      return <PlayersScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'setup':
      return <SetupScreen game={route.game} />;
    case 'together':
      return <TogetherScreen />;
    case 'match':
      return <MatchScreen code={route.code} />;
    case 'shared':
      return <SharedScreen code={route.code} />;
    case 'missing':
      return <Placeholder title={t.missingTitle()} failure={t.missing()} />;
  }
}

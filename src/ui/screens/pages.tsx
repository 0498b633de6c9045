// The screens away from a live game share so much that they are fetched as one piece.
import type { VNode } from 'preact';
import * as t from '../../locales/app';
import '../components/cards.css';
import { Placeholder } from '../components/Page';
import type { Route } from '../../app/route';
import { SetupScreen } from './setup/SetupScreen';
import { MatchScreen } from './together/MatchScreen';
import { TogetherScreen } from './together/TogetherScreen';
import { SharedScreen } from './together/SharedScreen';
import { WatchScreen } from './watch/WatchScreen';
import { HistoryScreen } from './history/HistoryScreen';
import { PlayersScreen } from './players/PlayersScreen';
import { SettingsScreen } from './settings/SettingsScreen';
import { StatsScreen } from './stats/StatsScreen';
import { TicketScreen } from './ticket/TicketScreen';

export function PageScreen({ route }: { route: Route }): VNode {
  switch (route.screen) {
    case 'replay':
    case 'review':
    case 'watch':
      return <WatchScreen screen={route.screen} id={route.id} ofFinish={route.ofFinish} />;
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
    default:
      return <Placeholder title={t.missingTitle()} failure={t.missing()} />;
  }
}

import type { VNode } from 'preact';
import * as t from '../../locales/app';
import { MapScreen } from './journey/MapScreen';
import '../components/cards.css';
import type { Route } from '../../app/route';
import { isInvitation } from '../../core/exchange/invitation';
import { Placeholder } from '../components/Page';
import { HistoryScreen } from './history/HistoryScreen';
import { PassportScreen } from './passport/PassportScreen';
import { PlayersScreen } from './players/PlayersScreen';
import { PostcardScreen } from './ride/PostcardScreen';
import { SettingsScreen } from './settings/SettingsScreen';
import { SetupScreen } from './setup/SetupScreen';
import { StatsScreen } from './stats/StatsScreen';
import { TicketScreen } from './ticket/TicketScreen';
import { MatchScreen } from './together/MatchScreen';
import { SharedScreen } from './together/SharedScreen';
import { TogetherScreen } from './together/TogetherScreen';
import { LiveScreen } from './two/LiveScreen';
import { MoveScreen } from './two/MoveScreen';
import { ReplyScreen } from './two/ReplyScreen';
import { TableScreen } from './two/TableScreen';
import { WatchScreen } from './watch/WatchScreen';

export function PageScreen({ route }: { route: Route }): VNode {
  switch (route.screen) {
    case 'replay':
    case 'review':
    case 'watch':
      return <WatchScreen screen={route.screen} id={route.id} ofFinish={route.ofFinish} />;
    case 'journey':
      return <MapScreen game={route.game} />;
    case 'daily':
      return <TicketScreen date={route.date} />;
    case 'passport':
      return <PassportScreen />;
    case 'postcard':
      return <PostcardScreen id={route.id} />;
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
    case 'table':
      return <TableScreen game={route.game} />;
    case 'live':
      return <LiveScreen game={route.game} />;
    case 'move':
      return <MoveScreen />;
    case 'match':
      return <MatchScreen code={route.code} />;
    case 'shared':
      return isInvitation(route.code) ? <ReplyScreen code={route.code} /> : <SharedScreen code={route.code} />;
    default:
      return <Placeholder title={t.missingTitle()} failure={t.missing()} />;
  }
}

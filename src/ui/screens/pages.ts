// The screens away from a live game share so much that they are fetched as one piece.
export { SetupScreen } from './setup/SetupScreen';
export { MatchScreen } from './together/MatchScreen';
export { TogetherScreen } from './together/TogetherScreen';
export { SharedScreen } from './together/SharedScreen';
export { WatchScreen } from './watch/WatchScreen';
export { HistoryScreen } from './history/HistoryScreen';
export { PlayersScreen } from './players/PlayersScreen';
export { SettingsScreen } from './settings/SettingsScreen';
export { StatsScreen } from './stats/StatsScreen';
export { TicketScreen } from './ticket/TicketScreen';

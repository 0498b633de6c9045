// What the kinds for two need, and no first board does.
export { matchEnding, openMatchGame } from './match-game';
export { loadRoundGame } from './round-game';

/** Each game's id, in the order shown. It names the folder where the app and the worker find the game's parts. */
export const GAME_IDS: readonly string[] = ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels'];

// A ticket and a match are frozen, so each names its own games. A new game changes neither.
export const TICKET_GAMES: readonly string[] = ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels'];
export const MATCH_GAMES: readonly string[] = ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels'];

/** Each game's id, in the order shown. It names the folder where the app and the worker find the game's parts. */
export const GAME_IDS: readonly string[] = ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels'];

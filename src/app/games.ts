import type { View } from '../board/view';
import type { Game } from '../core/contract/game';
import type { Message } from '../core/contract/message';
import { fail } from '../core/result';
import { GAME_IDS } from '../games/registry';
import { fetched } from './fetched';

const names = import.meta.glob<Message>('../games/*/locales/title.ts', { import: 'name', eager: true });
const games = import.meta.glob<Game>('../games/*/game.ts', { import: 'game' });
const views = import.meta.glob<View>('../games/*/view/index.ts', { import: 'view' });

export { GAME_IDS };

export const nameOfGame = (id: string): string => names[`../games/${id}/locales/title.ts`]?.() ?? id;

const loaded: Record<string, Game> = {};

export async function loadGame(id: string): Promise<Game> {
  if (!GAME_IDS.includes(id)) fail('unknownGame');
  return (loaded[id] ??= await fetched(games[`../games/${id}/game.ts`](), [id]));
}

export async function loadGames(ids: readonly string[]): Promise<Readonly<Record<string, Game>>> {
  return Object.fromEntries(await Promise.all([...new Set(ids)].map(async (id) => [id, await loadGame(id)] as const)));
}

/** A game with its view. */
export interface LoadedGame {
  readonly id: string;
  readonly name: string;
  readonly game: Game;
  readonly view: View;
}

export async function loadGameAndView(id: string): Promise<LoadedGame> {
  const game = await loadGame(id);
  return { id, name: nameOfGame(id), game, view: await fetched(views[`../games/${id}/view/index.ts`](), []) };
}

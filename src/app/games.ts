import type { View } from '../board/view';
import type { Game } from '../core/contract/game';
import type { Message } from '../core/contract/message';
import { fail } from '../core/result';
import { GAME_IDS } from '../games/registry';
import { fetched } from './fetched';

const names = import.meta.glob<Message>('../games/*/locales/title.ts', { import: 'name', eager: true });
const games = import.meta.glob<Pick<LoadedGame, 'game' | 'view'>>('../games/*/index.ts');

export { GAME_IDS };

export const nameOfGame = (id: string): string => names[`../games/${id}/locales/title.ts`]?.() ?? id;

export const loadGame = async (id: string): Promise<Game> => (await loadGameAndView(id)).game;

export async function loadGames(ids: readonly string[]): Promise<Readonly<Record<string, Game>>> {
  return Object.fromEntries(await Promise.all([...new Set(ids)].map(async (id) => [id, await loadGame(id)] as const)));
}

export const loadAllGames = (): ReturnType<typeof loadGames> => loadGames(GAME_IDS);

/** A game with its view. */
export interface LoadedGame {
  readonly id: string;
  readonly name: string;
  readonly game: Game;
  readonly view: View;
}

const loaded: Record<string, Pick<LoadedGame, 'game' | 'view'>> = {};

export async function loadGameAndView(id: string): Promise<LoadedGame> {
  if (!GAME_IDS.includes(id)) fail('unknownGame');
  const { game, view } = (loaded[id] ??= await fetched(games[`../games/${id}/index.ts`](), [id]));
  return { id, name: nameOfGame(id), game, view };
}

import type { View } from '../board/view';
import type { Game } from '../core/contract/game';
import type { Route } from '../ui/navigation/route';
import { REGISTRY } from '../games/registry';

const games = import.meta.glob<Game>('../games/*/game.ts', { import: 'game' });
const views = import.meta.glob<View>('../games/*/view/index.ts', { import: 'view' });
const icons = import.meta.glob<string>('../games/*/icon.svg', { import: 'default', eager: true });

export const GAMES = REGISTRY.map((entry) => ({ ...entry, icon: icons[`../games/${entry.id}/icon.svg`] }));
export const GAME_IDS = GAMES.map(({ id }) => id);

export const nameOfGame = (id: string): string => GAMES.find((entry) => entry.id === id)?.name ?? id;

/** A game with its view. */
export interface LoadedGame {
  readonly id: string;
  readonly name: string;
  readonly game: Game;
  readonly view: View;
}

export async function loadGame(id: string): Promise<Game> {
  if (!GAME_IDS.includes(id)) throw new Error('It is a game that this version of Window Seat does not have.');
  return games[`../games/${id}/game.ts`]();
}

export async function loadGames(ids: readonly string[]): Promise<Readonly<Record<string, Game>>> {
  return Object.fromEntries(await Promise.all([...new Set(ids)].map(async (id) => [id, await loadGame(id)] as const)));
}

export async function loadGameAndView(id: string): Promise<LoadedGame> {
  const [game, view] = await Promise.all([loadGame(id), views[`../games/${id}/view/index.ts`]?.()]);
  return { id, name: nameOfGame(id), game, view };
}

/** Starts fetching a route's game while the database is still opening. The screen reports any failure. */
export function preloadGame(route: Route): void {
  if ('game' in route) loadGameAndView(route.game).catch(() => undefined);
}

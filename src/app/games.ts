import type { Choreography } from '../board/effects/choreography';
import type { View } from '../board/view';
import type { CoachText } from '../core/contract/coach-text';
import type { Duo } from '../core/contract/duo';
import type { Game } from '../core/contract/game';
import type { Guide } from '../core/contract/guide';
import type { Journey } from '../core/contract/journey';
import type { Message } from '../core/contract/message';
import type { Positions } from '../core/contract/positions';
import { fail } from '../core/result';
import type { Station } from '../core/stations';
import { GAME_IDS, MATCH_GAMES, TICKET_GAMES } from '../games/registry';
import { loadPart } from './parts';
import { loadWords } from './words';

const names = import.meta.glob<Message>('../games/*/locales/title.ts', { import: 'name', eager: true });
const games = import.meta.glob<Pick<LoadedGame, 'game' | 'view'>>('../games/*/index.ts');

const extras = import.meta.glob<Extras>('../games/*/extras.ts');

export { GAME_IDS, MATCH_GAMES, TICKET_GAMES };

// Only the names of these files are used: the worker loads them.
const trainers = Object.keys(import.meta.glob('../games/*/coach/training.ts'));

export const TRAINED_GAMES = GAME_IDS.filter((id) => trainers.includes(`../games/${id}/coach/training.ts`));

export const nameOfGame = (id: string): string => names[`../games/${id}/locales/title.ts`]?.() ?? id;

export const stationOf = (game: string, number: number): Station => ({ line: GAME_IDS.indexOf(game), number });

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
  const { game, view } = (loaded[id] ??= await loadPart(games[`../games/${id}/index.ts`](), id));
  // The game's name is among these, which may be the last to come as the app starts.
  await loadWords('first');
  return { id, name: nameOfGame(id), game, view };
}

/** What a game's `extras.ts` exports: all that its first board does without. */
interface Extras {
  readonly choreography: Choreography;
  readonly guide: Guide;
  readonly journey: Journey;
  readonly coachText: CoachText;
  readonly duo: Duo;
  readonly positions?: Positions;
}

const loadedExtras: Record<string, Extras> = {};

export async function loadExtras(id: string): Promise<Extras> {
  return (loadedExtras[id] ??= await loadPart(extras[`../games/${id}/extras.ts`](), 'later'));
}

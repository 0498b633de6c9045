import type { View } from '../board/view';
import type { CoachText } from '../core/contract/coach-text';
import type { Game } from '../core/contract/game';
import type { Positions } from '../core/contract/positions';
import { fail, type Problem, problemOf } from '../core/result';
import { GAME_IDS } from '../games/registry';
import { formatProblem } from '../text/problems';
import { loadWords } from './words';

type Title = Record<'name' | 'tagline', () => string>;

const titles = import.meta.glob<Title>('../games/*/locales/title.ts', { eager: true });
const icons = import.meta.glob<string>('../games/*/icon.svg', { import: 'default', eager: true });
const games = import.meta.glob<Game>('../games/*/game.ts', { import: 'game' });
const views = import.meta.glob<View>('../games/*/view/index.ts', { import: 'view' });
const positions = import.meta.glob<Positions>('../games/*/positions.ts', { import: 'positions' });
const coachTexts = import.meta.glob<CoachText>('../games/*/coach/text.ts', { import: 'coachText' });

export { GAME_IDS };

/** What is known of each game before it is loaded. */
export const GAMES = GAME_IDS.map((id) => {
  const { name, tagline } = titles[`../games/${id}/locales/title.ts`];
  return { id, name, tagline, icon: icons[`../games/${id}/icon.svg`] };
});

export const nameOfGame = (id: string): string => GAMES.find((entry) => entry.id === id)?.name() ?? id;

/** A part of the app that is fetched when wanted, with its words. After a first visit that was cut short, it may not be there. */
export async function fetched<Part>(loading: Promise<Part>, words = ['home', 'more']): Promise<Part> {
  return (await Promise.all([loading, ...words.map(loadWords)]).catch(() => fail('notFetched')))[0];
}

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
  const [game, view] = await Promise.all([
    loadGame(id),
    GAME_IDS.includes(id) ? fetched(views[`../games/${id}/view/index.ts`](), [id]) : fail('unknownGame'),
  ]);
  return { id, name: nameOfGame(id), game, view };
}

export const hasPositions = (id: string): boolean => `../games/${id}/positions.ts` in positions;

export const loadPositions = async (id: string): Promise<Positions> =>
  hasPositions(id)
    ? fetched(positions[`../games/${id}/positions.ts`]())
    : fail('noPositions', { game: nameOfGame(id) });

export const loadCoachText = (id: string): Promise<CoachText> => fetched(coachTexts[`../games/${id}/coach/text.ts`]());

/** A game's own error can only come from a game that has been loaded. */
export const describeProblem = (problem: Problem): string => formatProblem(problem, (id) => loaded[id].display.errors);

export const describeError = (error: unknown): string => describeProblem(problemOf(error));

import type { Positions } from '../core/contract/positions';
import type { Setup } from '../core/contract/rules';
import { err, fail, type Result } from '../core/result';
import type { App } from './app';
import { fetched } from './fetched';
import { loadGame, nameOfGame } from './games';
import { gamePrefs } from './preferences';

const positions = import.meta.glob<Positions>('../games/*/positions.ts', { import: 'positions' });

export const hasPositions = (id: string): boolean => `../games/${id}/positions.ts` in positions;

export const loadPositions = async (id: string): Promise<Positions> =>
  hasPositions(id)
    ? fetched(positions[`../games/${id}/positions.ts`]())
    : fail('noPositions', { game: nameOfGame(id) });

/** A position as typed, under the active player's options. */
export async function readPosition({ players }: App, id: string, text: string): Promise<Result<Setup>> {
  if (!hasPositions(id)) return err('noPositions', { game: nameOfGame(id) });
  const [game, reader] = await Promise.all([loadGame(id), loadPositions(id)]);
  return reader.read(text, gamePrefs(id, game, players.active.settings));
}

import type { Positions } from '../core/contract/positions';
import type { Setup } from '../core/contract/rules';
import { err, fail, type Result } from '../core/result';
import type { App } from './app';
import { loadExtras, loadGame, nameOfGame } from './games';
import { gamePrefs } from './preferences';

// Only the names of these files are used, so that a menu need load nothing.
const readers = Object.keys(import.meta.glob('../games/*/positions.ts'));

export const hasPositions = (id: string): boolean => readers.includes(`../games/${id}/positions.ts`);

export async function loadPositions(id: string): Promise<Positions> {
  return (await loadExtras(id)).positions ?? fail('noPositions', { game: nameOfGame(id) });
}

/** A position as typed, under the active player's options. */
export async function readPosition({ players }: App, id: string, text: string): Promise<Result<Setup>> {
  if (!hasPositions(id)) return err('noPositions', { game: nameOfGame(id) });
  const [game, reader] = await Promise.all([loadGame(id), loadPositions(id)]);
  return reader.read(text, gamePrefs(id, game, players.active.settings));
}

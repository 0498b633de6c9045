import { readPhoto } from '../../platform/storage/player-store';
import type { App } from '../app';

export async function photoOf({ database }: App, player: string): Promise<Blob | undefined> {
  const stored = await readPhoto(database, player);
  return stored && new Blob([stored.bytes], { type: stored.type });
}

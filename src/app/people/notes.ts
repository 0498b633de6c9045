// What a player has under way on this device, besides their plays. It is never needed to keep a result.
import type { GenericSchema } from 'valibot';
import { check, parseJson } from '../../core/records/schema';
import { noteKey } from '../../platform/storage/player-store';
import type { App } from '../app';

/** A damaged note counts as none. */
export function readNote<Note>(
  { players }: App,
  player: string,
  name: string,
  schema: GenericSchema<unknown, Note>,
): Note | undefined {
  const note = check(schema, parseJson(String(players.meta.value[noteKey(player, name)])));
  return note.ok ? note.value : undefined;
}

export function writeNote({ players, journal }: App, player: string, name: string, note: unknown): void {
  players.setMeta(noteKey(player, name), JSON.stringify(note ?? null));
  journal.mirror();
}

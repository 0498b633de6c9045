import * as v from 'valibot';
import type { Change } from '../core/change';
import { Duel, Summary } from '../core/record';
import { Count, check, parseJson, SetupText } from '../core/schema';
import type { Database } from './database';
import { writeChange } from './play-store';

// A closing page has no time to finish a transaction, so it leaves its last save in local storage, which is
// synchronous. That is only a second chance: the ordinary save follows at once, and reports any trouble.

const PREFIX = 'window-seat parting ';
const Parting = v.object({
  summary: Summary,
  base: Count,
  setup: SetupText,
  kept: Count,
  firstChunk: Count,
  chunks: v.array(v.string()),
  duel: v.optional(Duel),
});

function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function leaveParting(change: Change): void {
  attempt((storage) =>
    storage.setItem(PREFIX + change.summary.writer, JSON.stringify({ ...change, checkpoint: undefined })),
  );
}

export function dropParting(writer: string): void {
  attempt((storage) => storage.removeItem(PREFIX + writer));
}

/** A state is not text, so a parting has no checkpoint. It takes over the stored one, unless it changes its moves. */
async function applyParting(database: Database, change: Change): Promise<void> {
  const body = await database.read(['bodies'], (tx) => tx.objectStore('bodies').get(change.summary.id));
  const checkpoint = body?.checkpoint && body.checkpoint.cursor <= change.kept ? body.checkpoint : undefined;
  await writeChange(database, { ...change, checkpoint });
}

/** Finishes the saves that closing pages left behind. One that a later save has overtaken changes nothing. */
export async function applyPartings(database: Database): Promise<void> {
  for (const [key, text] of attempt((storage) => Object.entries<string>(storage)) ?? []) {
    if (!key.startsWith(PREFIX)) continue;
    const change = check(Parting, parseJson(text));
    if (change.ok) await applyParting(database, change.value);
    dropParting(key.slice(PREFIX.length));
  }
}

import * as v from 'valibot';
import type { Change } from '../../core/records/change';
import { Player } from '../../core/records/player';
import { ChallengeResult, Summary } from '../../core/records/summary';
import { Count, check, Instant, parseJson, SetupText, ShortText } from '../../core/records/schema';
import type { Database } from './database';
import { writeChange } from './play-store';
import { type HouseholdChange, writeHouseholdIfNewer } from './player-store';

// A closing page has no time to finish a transaction, so it leaves its last save in local storage, which is
// synchronous. That is only a second chance: the ordinary save follows at once, and reports any trouble.

const PREFIX = 'window-seat parting ';
const HOUSEHOLD = 'household';

const PlayParting = v.object({
  summary: Summary,
  base: Count,
  setup: SetupText,
  kept: Count,
  chunks: v.array(v.string()),
  duel: v.optional(ChallengeResult),
});
const HouseholdParting = v.object({
  players: v.array(Player),
  notes: v.record(ShortText, v.union([ShortText, Count])),
  edited: Instant,
});

function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function leave(name: string, parting: object): void {
  attempt((storage) => storage.setItem(PREFIX + name, JSON.stringify(parting)));
}

export function dropParting(name: string): void {
  attempt((storage) => storage.removeItem(PREFIX + name));
}

export const writePendingSave = (change: Change): void =>
  leave(change.summary.writer, { ...change, checkpoint: undefined });

export const leaveHouseholdParting = (change: HouseholdChange): void => leave(HOUSEHOLD, change);

export const dropHouseholdParting = (): void => dropParting(HOUSEHOLD);

/** A state is not text, so a parting has no checkpoint. It takes over the stored one, unless it changes its moves. */
async function applyPlayParting(database: Database, change: Change): Promise<void> {
  const body = await database.read(['bodies'], (tx) => tx.objectStore('bodies').get(change.summary.id));
  const checkpoint = body?.checkpoint && body.checkpoint.cursor <= change.kept ? body.checkpoint : undefined;
  await writeChange(database, { ...change, checkpoint });
}

async function applyParting(database: Database, name: string, parting: unknown): Promise<void> {
  if (name === HOUSEHOLD) {
    const change = check(HouseholdParting, parting);
    if (change.ok) await writeHouseholdIfNewer(database, change.value);
  } else {
    const change = check(PlayParting, parting);
    if (change.ok) await applyPlayParting(database, change.value);
  }
  dropParting(name);
}

/**
 * Finishes the saves that closing pages left behind, and says whether the household's was among them. One that a later
 * save has overtaken changes nothing, and one that the database refuses waits for the next start.
 */
export async function applyPartings(database: Database): Promise<boolean> {
  const entries = attempt((storage) => Object.entries<string>(storage)) ?? [];
  const partings = entries.filter(([key]) => key.startsWith(PREFIX));
  for (const [key, text] of partings) {
    await applyParting(database, key.slice(PREFIX.length), parseJson(text)).catch(() => undefined);
  }
  return partings.some(([key]) => key === PREFIX + HOUSEHOLD);
}

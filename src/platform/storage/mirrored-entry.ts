import * as v from 'valibot';
import { chunkAt } from '../../core/records/change';
import { Player } from '../../core/records/player-schema';
import { Count, check, Id, Instant, parseJson, SetupText } from '../../core/records/schema';
import { ChallengeResult, readSummary } from '../../core/records/summary-schema';
import type { Database } from './database';
import type { Entry } from './journal';
import { readPlay } from './play-store';

const MirroredEntry = v.union([
  v.object({
    summary: v.unknown(),
    base: Count,
    baseWriter: v.optional(Id),
    setup: SetupText,
    kept: Count,
    head: v.optional(v.array(v.string())),
    chunks: v.array(v.string()),
    duel: v.optional(ChallengeResult),
  }),
  v.object({ players: v.array(Player), notes: v.record(v.string(), v.union([v.string(), Count])), edited: Instant }),
  ChallengeResult,
]);

/** Reads what a closed page left in local storage. */
export async function parseEntry(database: Database, text: string): Promise<Entry | 'damaged' | 'newer'> {
  const entry = check(MirroredEntry, parseJson(text));
  if (!entry.ok || !('summary' in entry.value)) return entry.ok ? (entry.value as Entry) : 'damaged';
  const change = entry.value;
  const summary = readSummary(entry.value.summary);
  if (!summary.ok) return summary.cause.code === 'newerRecord' ? 'newer' : 'damaged';
  const stored = await readPlay(database, summary.value.id);
  // The stored checkpoint still serves, unless the entry changes its moves. Format 1 mirrored no head.
  const checkpoint = stored?.checkpoint && stored.checkpoint.cursor <= change.kept ? stored.checkpoint : undefined;
  const head = change.head ?? stored?.chunks.slice(0, chunkAt(change.kept)).map(String) ?? [];
  return { ...change, summary: summary.value, head, checkpoint };
}

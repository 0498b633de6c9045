import { formatLog, type Log } from '../engine/log';
import type { ChallengeResult, Summary } from './summary';
import type { Snapshot } from '../engine/replay';
import type { Setup } from '../contract/rules';

/** Moves to a chunk: a save rewrites only the last chunk, however long the play. */
const CHUNK = 128;

/** A shortcut past replaying a long log. A state's shape is no stored format, so only the same build trusts it. */
export interface Checkpoint extends Snapshot {
  readonly build: string;
}

/** A play as the database returns it, not yet checked. */
export interface StoredPlay {
  readonly summary: unknown;
  readonly setup: unknown;
  readonly chunks: readonly unknown[];
  readonly checkpoint?: Checkpoint;
}

/** One save. It holds all that is not known to be stored, so writing it twice, or after an earlier one, is harmless. */
export interface Change {
  readonly summary: Summary;
  /** The revision that its writer started from, or 0 for a new play. */
  readonly base: number;
  readonly setup: Setup;
  /** How many moves at the start of the stored log stay as they are. */
  readonly kept: number;
  /** The log from the chunk in which the kept moves end. */
  readonly chunks: readonly string[];
  readonly checkpoint?: Checkpoint;
  readonly duel?: ChallengeResult;
}

export const chunkAt = (move: number): number => Math.floor(move / CHUNK);

/** The log as chunks, from the one that holds a move. Joined by spaces, all of a log's chunks are its text. */
export function chunksOf(log: Log, from = 0): string[] {
  const chunks: string[] = [];
  for (let start = chunkAt(from) * CHUNK; start < log.length; start += CHUNK) {
    chunks.push(formatLog(log.slice(start, start + CHUNK), log[start - 1]?.at));
  }
  return chunks;
}

/** What to do with a change, given what is stored. A conflict means that another tab has saved in between. */
export function judgeChange(stored: Summary | undefined, { summary, base }: Change): 'write' | 'skip' | 'conflict' {
  if (!stored) return base === 0 ? 'write' : 'conflict';
  if (stored.writer === summary.writer) return stored.revision < summary.revision ? 'write' : 'skip';
  return stored.revision === base ? 'write' : 'conflict';
}

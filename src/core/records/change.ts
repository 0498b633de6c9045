import type { Setup } from '../contract/rules';
import type { Snapshot } from '../engine/replay';
import { hashText } from '../random';
import type { ChallengeResult, Summary } from './summary';

/** Moves to a chunk: a save rewrites only the last chunk, however long the play. */
export const CHUNK = 128;

/** A shortcut past replaying a long log. A state's shape is no stored format, so only the same build trusts it. */
export interface Checkpoint extends Snapshot {
  readonly build: string;
}

/** A play as the database returns it, not yet checked. Joined by spaces, its chunks are its log's text. */
export interface StoredPlay {
  readonly summary: unknown;
  readonly setup: unknown;
  readonly chunks: readonly unknown[];
  readonly checkpoint?: Checkpoint;
}

/** One save. It holds the whole play, so writing it twice, or after an earlier one, is harmless. */
export interface Change {
  readonly summary: Summary;
  /** The revision that its writer started from, or 0 for a new play, and who wrote that. */
  readonly base: number;
  readonly baseWriter?: string;
  readonly setup: Setup;
  /** How many moves at the start of the stored log stay as they are. */
  readonly kept: number;
  /** The chunks that need no writing, then the rest, from the one in which the kept moves end. */
  readonly head: readonly string[];
  readonly chunks: readonly string[];
  readonly checkpoint?: Checkpoint;
  readonly duel?: ChallengeResult;
}

export const chunkAt = (move: number): number => Math.floor(move / CHUNK);

export const storedPlayOf = ({ summary, setup, head, chunks, checkpoint }: Change): StoredPlay => ({
  summary,
  setup,
  checkpoint,
  chunks: [...head, ...chunks],
});

/** Whether one log's text is the start of another's. */
export const continuesLog = (log: string, start: string): boolean =>
  start === '' || log === start || (log.startsWith(start) && log[start.length] === ' ');

/** What to do with a change, given what is stored. A conflict means that another tab has saved in between. */
export function judgeChange(stored: Summary | undefined, change: Change): 'write' | 'skip' | 'conflict' {
  const { summary, base, baseWriter = stored?.writer } = change;
  if (!stored) return base === 0 ? 'write' : 'conflict';
  if (stored.writer === summary.writer) return stored.revision < summary.revision ? 'write' : 'skip';
  return stored.revision === base && stored.writer === baseWriter ? 'write' : 'conflict';
}

/** A change in conflict, as a play of its own. Its id follows from its writer, whose later saves go to the same copy. */
export function copyOf({ summary, setup, head, chunks, duel }: Change): Change {
  const branch = hashText(summary.writer).toString(36);
  const copy = { ...summary, id: `${summary.root.slice(0, 50)}-${branch}`, lineage: { [branch]: summary.revision } };
  return { summary: copy, base: 0, setup, kept: 0, head: [], chunks: [...head, ...chunks], duel };
}

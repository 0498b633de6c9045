import { continuesLog } from '../records/change';
import { hashText } from '../random';
import type { Finish, Summary } from '../records/summary';
import type { PlayRecord } from '../records/restore';

type Lineage = Summary['lineage'];

const covers = (a: Lineage, b: Lineage): boolean =>
  Object.entries(b).every(([branch, revision]) => a[branch] >= revision);

/** Whether `a` has seen every save that made `b`, and more. */
const descends = ({ summary: a }: PlayRecord, { summary: b }: PlayRecord): boolean =>
  covers(a.lineage, b.lineage) && !covers(b.lineage, a.lineage);

/** Whether one log is the start of the other. */
const isOnePath = (a: PlayRecord, b: PlayRecord): boolean =>
  a.setup === b.setup && (continuesLog(a.log, b.log) || continuesLog(b.log, a.log));

/**
 * Of two copies' finishes, the one with more stars, or else the earlier. It gets its own log if the kept copy's
 * differs.
 */
function countedFinish(kept: PlayRecord, other: PlayRecord): Finish | undefined {
  const ours = kept.summary.finish;
  const theirs = other.summary.finish;
  // A copy that descends from the other already holds that finish, or a better one.
  if (ours && descends(kept, other)) return ours;
  if (!theirs || (ours && ((theirs.stars ?? 0) - (ours.stars ?? 0) || ours.at - theirs.at) <= 0)) return ours;
  return other.log === kept.log ? theirs : { ...theirs, log: theirs.log ?? other.log };
}

/** `kept` under the local copy's id, with a revision that makes any tab holding the old one read it again. */
function inPlaceOf(local: Summary, kept: PlayRecord, dropped: PlayRecord): PlayRecord {
  const { summary } = kept;
  const { summary: other } = dropped;
  const lineage = { ...summary.lineage };
  for (const [branch, revision] of Object.entries(other.lineage))
    if (!(lineage[branch] >= revision)) lineage[branch] = revision;
  const finish = countedFinish(kept, dropped);
  return {
    ...kept,
    summary: {
      ...(other.postcard && { postcard: other.postcard }),
      ...summary,
      ...(finish && { finish }),
      id: local.id,
      writer: 'import',
      revision: Math.max(summary.revision, other.revision) + 1,
      lineage,
      undos: Math.max(summary.undos, other.undos),
      hints: Math.max(summary.hints, other.hints),
    },
  };
}

const furthest = (a: PlayRecord, b: PlayRecord): number =>
  a.summary.length - b.summary.length || a.summary.updated - b.summary.updated || a.summary.clock - b.summary.clock;

export interface MergeDecision {
  /** `fork` is a copy that went a different way from the one here, and is added beside it. `moved` has a new owner. */
  readonly kind: 'known' | 'new' | 'newer' | 'fork' | 'moved';
  /** The play as it will be stored. */
  readonly record: PlayRecord;
}

/** Decides what becomes of an incoming play, given the local copies that share its root. */
export function decideMerge(
  incoming: PlayRecord,
  copies: readonly PlayRecord[],
  isTaken: (id: string) => boolean,
): MergeDecision {
  const { summary } = incoming;
  const known = copies.find(
    (copy) =>
      descends(copy, incoming) ||
      (covers(copy.summary.lineage, summary.lineage) &&
        copy.summary.length === summary.length &&
        isOnePath(copy, incoming)),
  );
  if (known) return { kind: 'known', record: known };
  const older = copies.find((copy) => descends(incoming, copy));
  if (older) return { kind: 'newer', record: inPlaceOf(older.summary, incoming, older) };
  const twin = copies.find((copy) => isOnePath(copy, incoming));
  if (twin) {
    const [kept, other] = furthest(incoming, twin) > 0 ? [incoming, twin] : [twin, incoming];
    return { kind: 'newer', record: inPlaceOf(twin.summary, kept, other) };
  }
  let id = summary.id;
  while (isTaken(id)) id = `${summary.root.slice(0, 50)}-${hashText(`${id} ${incoming.log}`).toString(36)}`;
  return { kind: copies.length > 0 ? 'fork' : 'new', record: { ...incoming, summary: { ...summary, id } } };
}

import * as v from 'valibot';
import { decodeText } from './bytes';
import type { StoredPlay } from '../records/change';
import { Player } from '../records/player-schema';
import { ChallengeResult } from '../records/summary-schema';
import type { PlayRecord } from '../records/restore';
import { readRecord } from '../records/read';
import { ok, type Problem, type Result, err } from '../result';
import { check, Id, Instant, parseJson, type Upgrade, upgrade } from '../records/schema';

const APP = 'window-seat';
/** Each format has the same envelope. Its number stops an older app from calling every newer play damaged. */
const UPGRADES: readonly Upgrade[] = [(file) => file, (file) => file];
export const LARGEST_BACKUP_MB = 250;
const LARGEST_BACKUP = LARGEST_BACKUP_MB * 1024 * 1024;

const Photo = v.object({
  player: Id,
  type: v.literal('image/jpeg'),
  at: Instant,
  base64: v.pipe(v.string(), v.regex(/^[\w+/]+=*$/)),
});
export type BackupPhoto = v.InferOutput<typeof Photo>;

const List = v.array(v.unknown());
const Header = v.object({ app: v.literal(APP), format: v.number() });
const Envelope = v.object({ active: v.optional(Id), players: List, photos: List, duels: List, plays: List });
const Entry = v.object({ summary: v.unknown(), setup: v.unknown(), log: v.string() });

interface BackupHead {
  readonly active?: string;
  readonly players: readonly Player[];
  readonly photos: readonly BackupPhoto[];
  readonly duels: readonly ChallengeResult[];
}

export interface Backup extends BackupHead {
  /** Not yet checked, and perhaps still text: `readEntry` reads one at a time. */
  readonly plays: readonly unknown[];
  /** What was left out, and why. */
  readonly damage: readonly Problem[];
}

/** A damaged record may hold what JSON cannot, and must still go into the file. */
const formatEntry = ({ summary, setup, chunks }: StoredPlay): string =>
  JSON.stringify({ summary, setup, log: chunks.map(String).join(' ') }, (_key, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );

/** Never less than the text's size in UTF-8. */
const sizeOf = (text: string): number => text.length * (/[\u0080-\uffff]/.test(text) ? 3 : 1);

/** Files in pieces, with one play to a line. Plays that would take a file over the limit go into another. */
export function formatBackup(
  head: BackupHead,
  plays: readonly StoredPlay[],
  exported: number,
  limit = LARGEST_BACKUP,
): string[][] {
  const open = (fields: BackupHead): string =>
    `${JSON.stringify({ app: APP, format: UPGRADES.length + 1, exported, ...fields }).slice(0, -1)},"plays":[`;
  const END = '\n]}\n';
  const files = [[open(head)]];
  let size = sizeOf(files[0][0]);
  for (const line of plays.map(formatEntry)) {
    if (size + sizeOf(line) + 2 + END.length > limit) {
      files.push([open({ ...head, photos: [], duels: [] })]);
      size = sizeOf(files[files.length - 1][0]);
    }
    const file = files[files.length - 1];
    file.push(file.length > 1 ? ',\n' : '\n', line);
    size += sizeOf(line) + 2;
  }
  return files.map((file) => [...file, END]);
}

export function readEntry(given: unknown): Result<PlayRecord> {
  const entry = typeof given === 'string' ? parseJson(given.replace(/,$/, '')) : given;
  if (!v.is(Entry, entry)) return err('unreadable');
  return readRecord({ summary: entry.summary, setup: entry.setup, chunks: [entry.log] });
}

/** For a file laid out as we wrote it. Its plays stay text, so one that is no longer JSON harms no other. */
function parseByLine(text: string): { plays: string[] } | undefined {
  const headEnd = text.search(/[\r\n]/);
  const envelope = headEnd < 0 ? undefined : parseJson(`${text.slice(0, headEnd)}]}`);
  if (!v.is(Envelope, envelope)) return undefined;
  const plays = (text.slice(headEnd).match(/[^\r\n]+/g) ?? []).map((line) => line.trim()).filter(Boolean);
  return plays.pop() === ']}' ? { ...envelope, plays } : undefined;
}

function parseFile(text: string): Result<unknown> {
  if (text.trim() === '') return err('emptyFile');
  const byLine = parseByLine(text);
  if (byLine?.plays.every((line) => line.startsWith('{"summary"') && /\},?$/.test(line.slice(-2)))) return ok(byLine);
  // JSON never needs a line break, so any that a mail program put in can go.
  const file = parseJson(text) ?? parseJson(text.replace(/[\r\n]/g, '').replace(/^\s+/, '')) ?? byLine;
  if (file !== undefined || !/^\s*\{/.test(text) || !/"app"\s*:\s*"window-seat"/.test(text)) return ok(file);
  return err('backupCutOff');
}

export const refuseLarge = (bytes: number): Result<undefined> =>
  bytes > LARGEST_BACKUP ? err('fileTooLarge', { limit: LARGEST_BACKUP_MB }) : ok(undefined);

export function parseBackup(bytes: Uint8Array): Result<Backup> {
  const text = decodeText(bytes);
  const file = text.ok ? parseFile(text.value) : text;
  if (!file.ok) return file;
  if (!v.is(Header, file.value)) return err('notABackup');
  const upgraded = upgrade(file.value, UPGRADES);
  if (upgraded === undefined) return err('newerBackup');
  const envelope = check(Envelope, upgraded);
  if (!envelope.ok) return err('backupDamaged', { cause: envelope.cause });
  const damage: Problem[] = [];
  const sound = <Item>(kind: string, schema: v.GenericSchema<unknown, Item>, items: readonly unknown[]): Item[] =>
    items.flatMap((item, index) => {
      const read = check(schema, item);
      if (!read.ok) damage.push(err('damagedRecord', { kind, number: index + 1, cause: read.cause }).cause);
      return read.ok ? [read.value] : [];
    });
  const { active, players, photos, duels, plays } = envelope.value;
  return ok({
    active,
    plays,
    damage,
    players: sound('player', Player, players),
    photos: sound('photo', Photo, photos),
    duels: sound('challenge', ChallengeResult, duels),
  });
}

import * as v from 'valibot';
import { decodeText } from './bytes';
import type { StoredPlay } from '../records/change';
import { Player } from '../records/player';
import { ChallengeResult } from '../records/summary';
import { type PlayRecord, readRecord } from '../records/restore';
import { ok, type Problem, type Result, err } from '../result';
import { check, Id, Instant, parseJson } from '../records/schema';

const APP = 'window-seat';
const BACKUP_FORMAT = 1;
export const LARGEST_BACKUP_MB = 250;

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

interface PlayersAndMeta {
  readonly active?: string;
  readonly players: readonly Player[];
  readonly photos: readonly BackupPhoto[];
  readonly duels: readonly ChallengeResult[];
}

export interface Backup extends PlayersAndMeta {
  /** Not yet checked: `readEntry` reads each. */
  readonly plays: readonly unknown[];
  /** What was left out, and why. */
  readonly damage: readonly Problem[];
}

/** A damaged record may hold what JSON cannot, and must still go into the file. */
const formatEntry = ({ summary, setup, chunks }: StoredPlay): string =>
  JSON.stringify({ summary, setup, log: chunks.map(String).join(' ') }, (_key, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );

/** The file in pieces, with one play to a line. */
export function* formatBackup(
  household: PlayersAndMeta,
  plays: readonly StoredPlay[],
  exported: number,
): Generator<string> {
  yield `${JSON.stringify({ app: APP, format: BACKUP_FORMAT, exported, ...household }).slice(0, -1)},"plays":[\n`;
  for (const [index, play] of plays.entries()) yield `${formatEntry(play)}${index < plays.length - 1 ? ',' : ''}\n`;
  yield ']}\n';
}

export function readEntry(entry: unknown): Result<PlayRecord> {
  if (!v.is(Entry, entry)) return err('unreadable');
  return readRecord({ summary: entry.summary, setup: entry.setup, chunks: [entry.log] });
}

/** For a file as we wrote it, in which some play's line is no longer JSON. */
function parseByLine(text: string): unknown {
  const [head, ...rest] = text
    .trim()
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  const envelope = rest.pop() === ']}' ? parseJson(`${head}]}`) : undefined;
  return v.is(Envelope, envelope)
    ? { ...envelope, plays: rest.map((line) => parseJson(line.replace(/,$/, ''))) }
    : undefined;
}

function parseFile(text: string): Result<unknown> {
  if (text.trim() === '') return err('emptyFile');
  // JSON never needs a line break, so any that a mail program put in can go.
  const file = parseJson(text) ?? parseJson(text.replace(/[\r\n]/g, '').replace(/^\s+/, '')) ?? parseByLine(text);
  if (file !== undefined || !/^\s*\{/.test(text) || !/"app"\s*:\s*"window-seat"/.test(text)) return ok(file);
  return err('backupCutOff');
}

export const refuseLarge = (bytes: number): Result<undefined> =>
  bytes > LARGEST_BACKUP_MB * 1024 * 1024 ? err('fileTooLarge', { limit: LARGEST_BACKUP_MB }) : ok(undefined);

export function parseBackup(bytes: Uint8Array): Result<Backup> {
  const file = parseFile(decodeText(bytes));
  if (!file.ok) return file;
  if (!v.is(Header, file.value)) return err('notABackup');
  if (file.value.format > BACKUP_FORMAT) return err('newerBackup');
  const envelope = check(Envelope, file.value);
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

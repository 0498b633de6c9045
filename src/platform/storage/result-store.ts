import { soundSummaries } from '../../core/records/read';
import { check, parseJson } from '../../core/records/schema';
import { ChallengeResult } from '../../core/records/summary-schema';
import type { Finished } from '../../core/results/counting';
import { newId } from '../device/random';
import { optional } from '../../core/optional';
import { type Database, type StoreName, startingWith, type Transaction } from './database';
import { digestKey, finishedOf, formatRow, headOf } from './result-rows';

const MOST_ROWS = 200;
const STORES: StoreName[] = ['results', 'plays'];

function parseRow(row: unknown): unknown {
  const json = String(row).slice(String(row).indexOf('['));
  return String(row).startsWith(headOf(json)) ? parseJson(json) : undefined;
}

const longRowOf = (game: string): [string, string] => [game, ''];

/** Undefined if the copy is missing or damaged. */
async function getRows<Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
  game: string,
): Promise<Finished[][] | undefined> {
  const results = tx.objectStore('results');
  const [hasLongRow, texts] = await Promise.all([results.count(longRowOf(game)), results.getAll(startingWith(game))]);
  const rows = texts.map(parseRow);
  return hasLongRow && rows.every(Array.isArray) ? (rows as Finished[][]) : undefined;
}

async function derive<Mode extends IDBTransactionMode>(tx: Transaction<Mode>, game: string): Promise<Finished[]> {
  return soundSummaries(await tx.objectStore('plays').index('finished').getAll(startingWith(game))).flatMap(finishedOf);
}

async function makeOneRow(tx: Transaction, game: string): Promise<Finished[]> {
  const plays = (await getRows(tx, game))?.flat() ?? (await derive(tx, game));
  const results = tx.objectStore('results');
  await Promise.all([results.delete(startingWith(game)), results.put(formatRow(plays), longRowOf(game))]);
  return plays;
}

/** Every finish in a game, counted or not. A full disk, which refuses the copy, does not hide them. */
export async function readFinishes(database: Database, game: string): Promise<Finished[]> {
  const copy = (): Promise<Finished[]> => database.write(STORES, (tx) => makeOneRow(tx, game));
  const rows = await database.read(['results'], (tx) => getRows(tx, game));
  if (!rows) return copy().catch(() => database.read(['plays'], (tx) => derive(tx, game)));
  if (rows.length > MOST_ROWS) void optional(copy());
  return rows.flat();
}

/**
 * What `compute` makes of a player's finishes in a game, kept until they change or `version` does. While it is worked
 * out, a token holds its row. A finish meanwhile deletes the token, and the stale answer is then not kept.
 */
export async function readDigest<Digest>(
  database: Database,
  { game, player, version }: Readonly<Record<'game' | 'player' | 'version', string>>,
  compute: () => Promise<Digest>,
): Promise<Digest> {
  const key = digestKey(game, player);
  const token = newId();
  const kept = parseRow(await database.read(['results'], (tx) => tx.objectStore('results').get(key)));
  if (Array.isArray(kept) && kept[0] === version) return kept[1] as Digest;
  await optional(database.write(['results'], (tx) => tx.objectStore('results').put(token, key)));
  const digest = await compute();
  const keep = async (tx: Transaction): Promise<unknown> =>
    (await tx.objectStore('results').get(key)) === token &&
    tx.objectStore('results').put(formatRow([version, digest]), key);
  void optional(database.write(['results'], keep));
  return digest;
}

export const getChallengeResults = async <Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
): Promise<ChallengeResult[]> =>
  (await tx.objectStore('duels').getAll()).filter((duel) => check(ChallengeResult, duel).ok);

export const readChallengeResults = (database: Database): Promise<ChallengeResult[]> =>
  database.read(['duels'], getChallengeResults);

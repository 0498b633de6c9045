import type { Finished } from '../../core/results/counting';
import { ChallengeResult, readSummary, type Summary } from '../../core/records/summary';
import { check, parseJson } from '../../core/records/schema';
import { hashText } from '../../core/random';
import { type Database, type StoreName, startingWith, type Transaction } from './database';

// A database hands over one long row far faster than thousands of short ones, or than it counts them. So each game's
// finishes are copied into `results` as JSON: one long row, and a short one for each finish since. Whatever changes the
// finishes must, in the same transaction, note that here or clear the store. Without its long row, a copy is made again.

const MOST_ROWS = 200;
const STORES: StoreName[] = ['results', 'plays'];

/** Raise it when `Finished` changes. A row of any other version is made again, like a damaged one. */
const COPY_VERSION = 2;

/** The checksum stands in for checking thousands of fields. */
const headOf = (json: string): string => `${COPY_VERSION}:${hashText(json)}:`;

function formatRow(plays: readonly Finished[]): string {
  const json = JSON.stringify(plays);
  return headOf(json) + json;
}

function parseRow(row: unknown): unknown {
  const json = String(row).slice(String(row).indexOf('['));
  return String(row).startsWith(headOf(json)) ? parseJson(json) : undefined;
}

const longRowOf = (game: string): [string, string] => [game, ''];

/** Empty for a damaged summary. */
function finishedOf(stored: unknown): Finished[] {
  const summary = readSummary(stored);
  if (!summary.ok || !summary.value.finish) return [];
  const { id, root, player, mode, deal, retry, occasion, finish } = summary.value;
  const brief = { kind: occasion.kind, stop: 'stop' in occasion ? occasion.stop : undefined };
  return [{ id, root, player, mode, deal, retry, occasion: brief, finish: { ...finish, log: undefined } }];
}

export const noteFinish = (tx: Transaction, summary: Summary): Promise<unknown> =>
  tx.objectStore('results').put(formatRow(finishedOf(summary)), [summary.game, summary.id]);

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
  return (await tx.objectStore('plays').index('finished').getAll(startingWith(game))).flatMap(finishedOf);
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
  if (rows.length > MOST_ROWS) copy().catch(() => undefined);
  return rows.flat();
}

export const getChallengeResults = async <Mode extends IDBTransactionMode>(
  tx: Transaction<Mode>,
): Promise<ChallengeResult[]> =>
  (await tx.objectStore('duels').getAll()).filter((duel) => check(ChallengeResult, duel).ok);

export const readChallengeResults = (database: Database): Promise<ChallengeResult[]> =>
  database.read(['duels'], getChallengeResults);

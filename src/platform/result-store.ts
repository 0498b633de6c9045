import { countedPlays, type Finished } from '../core/ranking';
import { readSummary, type Summary } from '../core/record';
import { parseJson } from '../core/schema';
import { type Database, startingWith, type Transaction } from './database';

// A database hands over one long row far faster than thousands of short ones. So each game's finishes are copied into
// `results` as JSON. The copy is disposable: it is made again from the summaries whenever it does not add up.

const MOST_ROWS = 200;

/** Null stands for a damaged summary, so that the count still agrees. */
type Copy = (Finished | null)[];

function finishedOf(stored: unknown): Finished | null {
  const summary = readSummary(stored);
  if (!summary.ok || !summary.value.finish) return null;
  const { id, root, player, mode, occasion, finish } = summary.value;
  return { id, root, player, mode, occasion: { kind: occasion.kind }, finish };
}

export const noteFinish = (tx: Transaction, summary: Summary): Promise<unknown> =>
  tx.objectStore('results').put(JSON.stringify([finishedOf(summary)]), [summary.game, summary.id]);

async function getCopy(tx: Transaction<'readonly'>, game: string): Promise<Copy | undefined> {
  const [rows, count] = await Promise.all([
    tx.objectStore('results').getAll(startingWith(game)),
    tx.objectStore('plays').index('finished').count(startingWith(game)),
  ]);
  const lists = rows.map(parseJson);
  const copy = lists.every(Array.isArray) ? (lists as Copy[]).flat() : undefined;
  return copy?.length === count && rows.length <= MOST_ROWS ? copy : undefined;
}

async function derive<Mode extends IDBTransactionMode>(tx: Transaction<Mode>, game: string): Promise<Copy> {
  return (await tx.objectStore('plays').index('finished').getAll(startingWith(game))).map(finishedOf);
}

async function copyAgain(tx: Transaction, game: string): Promise<Copy> {
  const [copy, results] = [await derive(tx, game), tx.objectStore('results')];
  await Promise.all([results.delete(startingWith(game)), results.put(JSON.stringify(copy), [game, ''])]);
  return copy;
}

/** The plays of a game that count, oldest first. */
export async function readResults(database: Database, game: string): Promise<Finished[]> {
  const copy =
    (await database.read(['results', 'plays'], (tx) => getCopy(tx, game))) ??
    // A full disk must not hide the statistics.
    (await database
      .write(['results', 'plays'], (tx) => copyAgain(tx, game))
      .catch(() => database.read(['plays'], (tx) => derive(tx, game))));
  return countedPlays(copy.filter((play) => play !== null));
}

import { hashText } from '../../core/random';
import type { Summary } from '../../core/records/summary';
import type { Finished } from '../../core/results/counting';
import type { Transaction } from './database';

// A database hands over one long row far faster than thousands of short ones, or than it counts them. So each game's
// finishes are copied into `results` as JSON: one long row, and a short one for each finish since. Whatever changes the
// finishes must, in the same transaction, note that here or clear the store. Without its long row, a copy is made again.

/** Raise it when `Finished` changes. A row of any other version is made again, like a damaged one. */
const COPY_VERSION = 5;

/** The checksum stands in for checking thousands of fields. */
export const headOf = (json: string): string => `${COPY_VERSION}:${hashText(json)}:`;

export function formatRow(items: readonly unknown[]): string {
  const json = JSON.stringify(items);
  return headOf(json) + json;
}

/** Empty for an unfinished play. */
export function finishedOf({ id, root, player, mode, deal, retry, occasion, finish }: Summary): Finished[] {
  if (!finish) return [];
  const { kind, stop, number, rating, source, run, date, zone, target }: Finished['occasion'] = occasion;
  const made = 'made' in occasion ? occasion.made : undefined;
  const brief = {
    kind,
    stop,
    number,
    idea: made?.idea,
    turns: made?.line.length,
    rating,
    source,
    run,
    date,
    zone,
    target,
  };
  return [{ id, root, player, mode, deal, retry, occasion: brief, finish: { ...finish, log: undefined } }];
}

export const digestKey = (game: string, player: string): [string, string] => [`${game} digest`, player];

export function noteFinish(tx: Transaction, summary: Summary): Promise<unknown> {
  const { game, id, player } = summary;
  const results = tx.objectStore('results');
  return Promise.all([
    results.put(formatRow(finishedOf(summary)), [game, id]),
    results.delete(digestKey(game, player)),
  ]);
}

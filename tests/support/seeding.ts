import { SavedPlay } from '../../src/core/records/saved-play';
import { unwrap } from '../../src/core/result';
import { dumpDatabase, putRows } from '../e2e/support/database';
import { envOn } from './counter';

const env = envOn('seeded', Date.now() - 86_400_000);

/** A play as one save. */
export function changeOf({ id, game }, history, player, occasion = { kind: 'ordinary' }) {
  const open = unwrap(SavedPlay.start(game, { player, game: id, history, isOwn: false, occasion }, env));
  open.update(open.play);
  return open.draft().change;
}

export const putChanges = (page, changes) =>
  putRows(page, {
    plays: changes.map(({ summary }) => [summary.id, summary]),
    bodies: changes.map(({ summary: { id }, setup }) => [id, { id, setup }]),
    chunks: changes.flatMap(({ summary, chunks }) => chunks.map((chunk, index) => [[summary.id, index], chunk])),
  });

/** Opens the app once, so that it makes its database, and returns its first player. */
export async function firstPlayerOf(app) {
  await app.goto('');
  await app.page.locator('.home:not([aria-busy=true])').waitFor();
  await app.saved();
  return (await dumpDatabase(app.page)).stores.players[0][1];
}

/** Makes these moves the game in progress. */
export async function makeCurrent(app, entry, history) {
  const player = await firstPlayerOf(app);
  const change = changeOf(entry, history, player.id);
  await putChanges(app.page, [change]);
  await putRows(app.page, {
    players: [[player.id, { ...player, current: { ...player.current, [entry.id]: change.summary.id } }]],
  });
  await app.page.reload();
}

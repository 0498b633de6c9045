import { DAY } from '../../core/calendar';
import { blend } from '../../core/exchange/merge-players';
import { freeName, newPlayer, type Player, playerNamed } from '../../core/records/player';
import { err, ok, type Result, unwrap } from '../../core/result';
import { cropPhoto, PHOTO_TYPE } from '../../platform/device/photo';
import { newId } from '../../platform/device/random';
import { erasePlayer, joinPlayers } from '../../platform/storage/backup-store';
import { deletePhoto, writePhoto } from '../../platform/storage/player-store';
import type { App } from '../app';

export const DAYS_KEPT = 30;
/** A deletion that seems older than this may be due to a wrong clock, so its 30 days start again. */
const LONGEST_BELIEVED_DAYS = 180;

/** The player with this name, who is added if there is none. */
export function findOrAddPlayer({ players, clock }: App, name: string): Player {
  const known = playerNamed(players.all.value, name);
  // Players are listed by when they were added, so a clock that was put back must not move a new one up.
  const created = Math.max(clock.date(), ...players.all.value.map((other) => other.created + 1));
  const player = known ?? newPlayer(newId(), name, created);
  if (!known) players.add(player);
  return player;
}

export function renamePlayer({ players }: App, id: string, name: string): Result<void> {
  const isFree = (playerNamed(players.all.value, name)?.id ?? id) === id;
  return isFree ? ok(players.edit(id, { name })) : err('nameTaken');
}

export const deletePlayer = ({ players, clock }: App, id: string): Result<void> =>
  players.present.length > 1 ? ok(players.edit(id, { removed: clock.date() })) : err('onlyPlayer');

export function restorePlayer({ players }: App, { id, name }: Player): void {
  const free = freeName(players.all.value, name);
  // The stored choice may still be this player, who would otherwise take over from whoever has played since.
  players.activate(players.active.id);
  players.edit(id, { removed: undefined, ...(free !== name && { name: free }) });
}

async function afterRewrite({ players, tabs }: App): Promise<void> {
  await players.reload();
  tabs.post({ players: true });
}

export async function eraseLongDeleted(app: App): Promise<void> {
  const { players, database, clock } = app;
  for (const { id, removed } of players.all.value) {
    const days = (clock.date() - (removed ?? clock.date())) / DAY;
    if (days < -1 || days > LONGEST_BELIEVED_DAYS) players.edit(id, { removed: clock.date() });
    else if (days > DAYS_KEPT) await erasePlayer(database, id).then(() => afterRewrite(app));
  }
}

/** Makes two players one, under the name of the second. Both keep every game. */
export async function mergePlayers(app: App, fromId: string, intoId: string): Promise<void> {
  const { players, journal, database } = app;
  const [from, into] = [fromId, intoId].map((id) => players.all.value.find((player) => player.id === id));
  if (!from || !into) return;
  if (players.active.id === from.id) players.activate(into.id);
  await journal.flush();
  const merged = blend(into, { ...from, named: 0 });
  await joinPlayers(database, from.id, { ...merged, current: { ...from.current, ...into.current } });
  await afterRewrite(app);
}

/** Keeps or, with no file, removes the active player's photo. */
export async function setPhoto({ players, database, clock }: App, file: Blob | undefined): Promise<void> {
  const player = players.active.id;
  const at = clock.date();
  if (file) await writePhoto(database, { player, at, type: PHOTO_TYPE, bytes: unwrap(await cropPhoto(file)) });
  else await deletePhoto(database, player);
  players.setMeta('photoChanged', newId());
}

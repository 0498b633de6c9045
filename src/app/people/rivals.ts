// What this device knows of the people at the other end of a link.
import { playerKnownAs } from '../../core/records/player';
import type { Side } from '../../core/records/summary';
import * as names from '../../locales/names';
import type { App } from '../app';

type Rival = Pick<Side, 'player' | 'name'>;

/** Notes that a link has come from someone, and what they now call themselves. */
export function noteRival({ players, clock }: App, { player, name }: Rival): void {
  players.setMeta(`heard.${player}`, clock.date());
  // An old link, opened again, must not take back a name that has been chosen since.
  if (name !== names.firstPlayer()) players.setMeta(`rival.${player}`, name);
}

/** Their name as a player here, or else in their latest link, or else in that result. */
export function nameOfRival({ players }: App, { player, name }: Rival): string {
  return playerKnownAs(players.all.value, player)?.name ?? String(players.meta.value[`rival.${player}`] ?? name);
}

/** Whether they have another phone to send a result to. A backup may have made them a player here as well. */
export const isRemote = ({ players }: App, id: string): boolean =>
  !playerKnownAs(players.all.value, id) || players.meta.value[`heard.${id}`] !== undefined;

/** A deleted player is left out of scorecards and tallies, unless a link has come from them since. */
export function isHidden({ players }: App, id: string): boolean {
  const removed = playerKnownAs(players.all.value, id)?.removed;
  return removed !== undefined && !(Number(players.meta.value[`heard.${id}`]) > removed);
}

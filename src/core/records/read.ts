// Checks what comes back from storage.
import { err, ok, type Result } from '../result';
import type { StoredPlay } from './change';
import { blankPlayer } from './player';
import { Player } from './player-schema';
import type { PlayRecord } from './restore';
import { check, SetupText } from './schema';
import { readSummary, type Summary } from './summary-schema';

export function readRecord(stored: StoredPlay): Result<PlayRecord> {
  const summary = readSummary(stored.summary);
  if (!summary.ok) return summary;
  const setup = check(SetupText, stored.setup);
  if (!setup.ok) return err('missingDeal');
  if (stored.chunks.some((chunk) => typeof chunk !== 'string')) return err('unreadableMoves');
  const log = stored.chunks.join(' ');
  const { length, cursor } = summary.value;
  if ((log === '' ? 0 : log.split(' ').length) !== length || cursor > length) return err('missingMoves');
  return ok({ summary: summary.value, setup: setup.value, log });
}

/** Lists pass over a damaged summary. History shows it, and a backup carries it. */
export const soundSummaries = (stored: readonly unknown[]): Summary[] =>
  stored.map(readSummary).flatMap((summary) => (summary.ok ? [summary.value] : []));

/** A damaged player keeps their id, and so their plays, and whatever other fields are sound. */
function salvage(stored: Player): Player {
  const blank = blankPlayer(stored.id);
  const sound = Object.entries(stored).filter(([key, value]) => check(Player, { ...blank, [key]: value }).ok);
  return { ...blank, ...Object.fromEntries(sound) };
}

/** Oldest first. A sound record is returned as it is. */
export const soundPlayers = (stored: readonly Player[]): Player[] =>
  stored.map((player) => (check(Player, player).ok ? player : salvage(player))).sort((a, b) => a.created - b.created);

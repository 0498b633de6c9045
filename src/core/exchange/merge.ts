import type { BackupPhoto } from './backup';
import { type MergeDecision, decideMerge } from './merge-plays';
import { mergeChallengeResults } from '../results/counting';
import {
  blankPlayer,
  freeName,
  isPresent,
  mergePlayer,
  type Player,
  playerKnownAs,
  playerNamed,
} from '../records/player';
import type { ChallengeResult, Summary } from '../records/summary';
import type { PlayRecord } from '../records/restore';

/** All that a device or a backup holds, checked. */
export interface UserData {
  readonly players: readonly Player[];
  readonly plays: readonly PlayRecord[];
  readonly duels: readonly ChallengeResult[];
  readonly photos: readonly BackupPhoto[];
}

export interface LocalUserData extends UserData {
  /** Damaged plays too, which nothing may overwrite. */
  readonly playIds: ReadonlySet<string>;
}

/** What an import writes. */
export interface Merge extends Omit<UserData, 'plays'> {
  readonly plays: readonly MergeDecision[];
  readonly newPlayers: readonly Player[];
  /** Incoming players who have the name of a different player here. */
  readonly namesakes: readonly Player[];
  /** Players who were deleted here, but not in the backup. */
  readonly deleted: readonly Player[];
  /** A first visit's "Player 1" who never played, and is dropped. */
  readonly unused: readonly string[];
  /** For each incoming player's id, their id here. */
  readonly owners: ReadonlyMap<string, string>;
}

function sameAs(players: readonly Player[], incoming: Player): Player | undefined {
  return [incoming.id, ...incoming.aliases].map((id) => playerKnownAs(players, id)).find(Boolean);
}

/** The later name and settings win. What the player is on, and whether they are deleted, are this device's own. */
export function blend(local: Player, incoming: Player, others: readonly Player[], restores: boolean): Player {
  const merged = mergePlayer(local, incoming);
  const removed = restores ? undefined : local.removed;
  const name = removed === undefined ? freeName(others, merged.name) : merged.name;
  return { ...merged, name, removed, current: local.current, last: local.last };
}

/** Plays whose player's own record was damaged still get an owner. */
function withOwners({ players, plays }: UserData, local: readonly Player[]): Player[] {
  const owners = new Set(plays.map(({ summary }) => summary.player));
  const missing = [...owners].filter((id) => !playerKnownAs(players, id));
  return [...players, ...missing.map((id) => playerKnownAs(local, id) ?? blankPlayer(id))];
}

function mergePlayers(
  local: UserData,
  incoming: readonly Player[],
  agreed: ReadonlySet<string>,
): Pick<Merge, 'players' | 'newPlayers' | 'namesakes' | 'deleted' | 'unused' | 'owners'> {
  const isUnused = (player: Player): boolean =>
    player.named === 0 &&
    incoming.some(isPresent) &&
    !sameAs(incoming, player) &&
    !local.photos.some((photo) => photo.player === player.id) &&
    !local.plays.some(({ summary }) => summary.player === player.id && summary.length > 0);
  const here = local.players.filter((player) => !isUnused(player));
  const strangers = here.filter((player) => !sameAs(incoming, player));
  const players = new Map(here.map((player) => [player.id, player]));
  const owners = new Map<string, string>();
  const [newPlayers, namesakes, deleted]: Player[][] = [[], [], []];
  for (const player of incoming) {
    const known = sameAs([...players.values()], player);
    const namesake = !known && isPresent(player) ? playerNamed(strangers, player.name) : undefined;
    const match = known ?? (agreed.has(player.id) ? namesake : undefined);
    const others = [...players.values()].filter(({ id }) => id !== match?.id);
    const result = match
      ? blend(match, player, others, agreed.has(player.id))
      : { ...player, name: freeName(others, player.name), current: {} };
    if (namesake) namesakes.push(player);
    if (match && !isPresent(match) && isPresent(player)) deleted.push(player);
    if (isPresent(result) && !(match && isPresent(match))) newPlayers.push(result);
    players.set(result.id, result);
    for (const id of [player.id, ...player.aliases]) owners.set(id, result.id);
  }
  return {
    players: [...players.values()],
    newPlayers,
    namesakes,
    deleted,
    owners,
    unused: local.players.filter(isUnused).map(({ id }) => id),
  };
}

function mergePlays(
  local: LocalUserData,
  incoming: readonly PlayRecord[],
  owners: Merge['owners'],
): Map<string, MergeDecision> {
  const families = new Map<string, PlayRecord[]>();
  const taken = new Set(local.playIds);
  const add = (record: PlayRecord): void => {
    const { id, root } = record.summary;
    families.set(root, [...(families.get(root) ?? []).filter(({ summary }) => summary.id !== id), record]);
    taken.add(id);
  };
  local.plays.forEach(add);
  const decisions = new Map<string, MergeDecision>();
  for (const { summary, setup, log } of incoming) {
    const owned = { setup, log, summary: { ...summary, player: owners.get(summary.player) ?? summary.player } };
    const decision = decideMerge(owned, families.get(summary.root) ?? [], (id) => taken.has(id));
    add(decision.record);
    if (decision.kind !== 'known') decisions.set(summary.id, decision);
  }
  return decisions;
}

/** A game in progress comes before a finished one, and that before an untouched one. */
const priority = ({ outcome, length }: Summary): number => (length === 0 ? 0 : outcome === 'playing' ? 2 : 1);

/** An imported game becomes current only if it has a higher priority than the local one, or the same and is newer. */
function withCurrent(
  player: Player,
  from: Player,
  decisions: ReadonlyMap<string, MergeDecision>,
  local: UserData,
): Player {
  const choose = (ours: string | undefined, theirs: string | undefined): string | undefined => {
    const imported = decisions.get(theirs ?? '')?.record.summary;
    const here = local.plays.find(({ summary }) => summary.id === ours)?.summary;
    if (!imported || !here) return imported?.id ?? ours;
    return (priority(imported) - priority(here) || imported.updated - here.updated) > 0 ? imported.id : ours;
  };
  const current = { ...player.current };
  for (const [game, id] of Object.entries(from.current)) {
    const chosen = choose(current[game], id);
    if (chosen !== undefined) current[game] = chosen;
  }
  const last = choose(player.last, from.last);
  return { ...player, current, ...(last !== undefined && { last }) };
}

/** `agreed` holds the ids of the incoming namesakes to merge, and of the deleted players to bring back. */
export function planMerge(local: LocalUserData, incoming: UserData, agreed: ReadonlySet<string>): Merge {
  const incomingPlayers = withOwners(incoming, local.players);
  const people = mergePlayers(local, incomingPlayers, agreed);
  const decisions = mergePlays(local, incoming.plays, people.owners);
  const players = people.players.map((player) =>
    incomingPlayers
      .filter(({ id }) => people.owners.get(id) === player.id)
      .reduce((result, from) => withCurrent(result, from, decisions, local), player),
  );
  const before = new Set(local.players.map((player) => JSON.stringify(player, sortedKeys)));
  const knownDuels = new Map(local.duels.map((duel) => [duel.id, duel]));
  return {
    ...people,
    players: players.filter((player) => !before.has(JSON.stringify(player, sortedKeys))),
    plays: [...decisions.values()],
    duels: incoming.duels
      .map((duel) => mergeChallengeResults(knownDuels.get(duel.id), duel))
      .filter((duel) => duel !== knownDuels.get(duel.id)),
    photos: incoming.photos
      .map((photo) => ({ ...photo, player: people.owners.get(photo.player) ?? photo.player }))
      .filter((photo) => !local.photos.some(({ player, at }) => player === photo.player && at >= photo.at)),
  };
}

const sortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([key, field]) => key !== 'edited' && field !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1))
    : value;

export const changesNothing = ({ players, plays, duels, photos }: Merge): boolean =>
  players.length + plays.length + duels.length + photos.length === 0;

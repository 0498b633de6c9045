import type { BackupPhoto } from './backup';
import { type MergeDecision, decideMerge } from './merge-plays';
import { blankPlayer, freeName, isPresent, type Player, playerKnownAs, playerNamed } from '../records/player';
import type { ChallengeResult } from '../records/summary';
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
  /** A first visit's "Player 1" who never played, and makes way. */
  readonly unused: readonly string[];
  /** For each incoming player's id, their id here. */
  readonly owners: ReadonlyMap<string, string>;
}

function sameAs(players: readonly Player[], incoming: Player): Player | undefined {
  return [incoming.id, ...incoming.aliases].map((id) => playerKnownAs(players, id)).find(Boolean);
}

function blend(local: Player, incoming: Player, others: readonly Player[]): Player {
  const { removed, ...kept } = local;
  const { name, named } = incoming.named > local.named ? incoming : local;
  const [older, newer] = incoming.tuned > local.tuned ? [local, incoming] : [incoming, local];
  const staysRemoved = removed !== undefined && !isPresent(incoming);
  return {
    ...kept,
    ...(staysRemoved && { removed }),
    name: staysRemoved ? name : freeName(others, name),
    named,
    tuned: newer.tuned,
    settings: { ...local.settings, ...older.settings, ...newer.settings },
    aliases: [...new Set([...local.aliases, incoming.id, ...incoming.aliases])].filter((id) => id !== local.id),
  };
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
  merged: ReadonlySet<string>,
): Pick<Merge, 'players' | 'newPlayers' | 'namesakes' | 'unused' | 'owners'> {
  const isUnused = (player: Player): boolean =>
    player.named === 0 &&
    incoming.some(isPresent) &&
    !sameAs(incoming, player) &&
    !local.photos.some((photo) => photo.player === player.id) &&
    !local.plays.some(({ summary }) => summary.player === player.id && summary.length > 0);
  const here = local.players.filter((player) => !isUnused(player));
  const strangers = here.filter((player) => !sameAs(incoming, player));
  const players = new Map(here.map((player) => [player.id, player]));
  const [owners, newPlayers, namesakes] = [new Map<string, string>(), [] as Player[], [] as Player[]];
  for (const player of incoming) {
    const known = sameAs([...players.values()], player);
    const namesake = !known && isPresent(player) ? playerNamed(strangers, player.name) : undefined;
    const match = known ?? (merged.has(player.id) ? namesake : undefined);
    const others = [...players.values()].filter(({ id }) => id !== match?.id);
    const result = match
      ? blend(match, player, others)
      : { ...player, name: freeName(others, player.name), current: {} };
    if (namesake) namesakes.push(player);
    if (isPresent(result) && !(match && isPresent(match))) newPlayers.push(result);
    players.set(result.id, result);
    for (const id of [player.id, ...player.aliases]) owners.set(id, result.id);
  }
  return {
    players: [...players.values()],
    newPlayers,
    namesakes,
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
  const file = (record: PlayRecord): void => {
    const { id, root } = record.summary;
    families.set(root, [...(families.get(root) ?? []).filter(({ summary }) => summary.id !== id), record]);
    taken.add(id);
  };
  local.plays.forEach(file);
  const decisions = new Map<string, MergeDecision>();
  for (const { summary, line } of incoming) {
    const owned = { line, summary: { ...summary, player: owners.get(summary.player) ?? summary.player } };
    const decision = decideMerge(owned, families.get(summary.root) ?? [], (id) => taken.has(id));
    file(decision.record);
    if (decision.kind !== 'known') decisions.set(summary.id, decision);
  }
  return decisions;
}

/** A game in progress that has just arrived takes the seat from none, an untouched one or an older one. */
function withPointers(
  player: Player,
  from: Player,
  decisions: ReadonlyMap<string, MergeDecision>,
  local: UserData,
): Player {
  const pointed = (ours: string | undefined, theirs: string | undefined): string | undefined => {
    const arrived = decisions.get(theirs ?? '')?.record.summary;
    const seated = local.plays.find(({ summary }) => summary.id === ours)?.summary;
    const keepsSeat =
      seated && arrived && seated.length > 0 && (arrived.length === 0 || seated.updated >= arrived.updated);
    return arrived && !keepsSeat ? arrived.id : ours;
  };
  const current = { ...player.current };
  for (const [game, id] of Object.entries(from.current)) {
    const seat = pointed(current[game], id);
    if (seat !== undefined) current[game] = seat;
  }
  const last = pointed(player.last, from.last);
  return { ...player, current, ...(last !== undefined && { last }) };
}

/** `merged` holds the ids of the incoming namesakes whom the player says are the same person. */
export function planMerge(local: LocalUserData, incoming: UserData, merged: ReadonlySet<string>): Merge {
  const arrivals = withOwners(incoming, local.players);
  const people = mergePlayers(local, arrivals, merged);
  const decisions = mergePlays(local, incoming.plays, people.owners);
  const players = people.players.map((player) =>
    arrivals
      .filter(({ id }) => people.owners.get(id) === player.id)
      .reduce((result, from) => withPointers(result, from, decisions, local), player),
  );
  const before = new Set(local.players.map((player) => JSON.stringify(player, sortedKeys)));
  const knownDuels = new Set(local.duels.map(({ id }) => id));
  return {
    ...people,
    players: players.filter((player) => !before.has(JSON.stringify(player, sortedKeys))),
    plays: [...decisions.values()],
    duels: incoming.duels.filter(({ id }) => !knownDuels.has(id)),
    photos: incoming.photos
      .map((photo) => ({ ...photo, player: people.owners.get(photo.player) ?? photo.player }))
      .filter((photo) => !local.photos.some(({ player, at }) => player === photo.player && at >= photo.at)),
  };
}

const sortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
    : value;

export const changesNothing = ({ players, plays, duels, photos }: Merge): boolean =>
  players.length + plays.length + duels.length + photos.length === 0;

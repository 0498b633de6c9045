import { isPresent, type Player } from '../records/player';
import type { PlayRecord } from '../records/restore';
import { givenTo, makerOf, type Summary } from '../records/summary';
import { mergeChallengeResults } from '../results/counting';
import { mergePlayers, type PlayersMerge, withFreeNames } from './merge-players';
import { decideMerge, type MergeDecision } from './merge-plays';
import type { LocalUserData, UserData } from './user-data';

/** What an import writes. */
export interface Merge extends Omit<UserData, 'plays'>, PlayersMerge {
  readonly plays: readonly MergeDecision[];
  readonly newPlayers: readonly Player[];
}

/**
 * For each root, the id of the player who made it. Copies disagree only if they were merged before `maker` was stored.
 */
function makersOf(plays: readonly PlayRecord[], { owners, chooseOwner }: PlayersMerge): Map<string, string> {
  const makers = new Map<string, string>();
  for (const { summary } of plays) {
    const maker = owners.has(makerOf(summary)) ? makerOf(summary) : summary.player;
    if (owners.has(maker)) makers.set(summary.root, chooseOwner(makers.get(summary.root) ?? maker, maker));
  }
  return makers;
}

/** What is to be written, by its id here; and what each incoming play became, by its id in the backup. */
function mergePlays(
  local: LocalUserData,
  incoming: readonly PlayRecord[],
  people: PlayersMerge,
): Record<'written' | 'arrived', Map<string, MergeDecision>> {
  const makers = makersOf([...local.plays, ...incoming], people);
  const families = new Map<string, PlayRecord[]>();
  const taken = new Set(local.playIds);
  const written = new Map<string, MergeDecision>();
  const arrived = new Map<string, MergeDecision>();
  const add = (decision: MergeDecision): void => {
    const { id, root } = decision.record.summary;
    families.set(root, [...(families.get(root) ?? []).filter(({ summary }) => summary.id !== id), decision.record]);
    taken.add(id);
    if (decision.kind !== 'known') written.set(id, decision);
  };
  /** Undefined for the untouched deal of an unused player. */
  const owned = ({ summary }: PlayRecord): Summary | undefined => {
    const maker = makers.get(summary.root) ?? '';
    const owner = people.owners.get(maker);
    return owner === undefined ? undefined : givenTo(summary, owner, maker);
  };
  for (const record of local.plays) {
    const summary = owned(record) ?? record.summary;
    // A new revision makes any tab that holds the play read it again.
    const moved = { ...record, summary: { ...summary, writer: 'import', revision: summary.revision + 1 } };
    add(summary.player === record.summary.player ? { kind: 'known', record } : { kind: 'moved', record: moved });
  }
  for (const record of incoming) {
    const summary = owned(record);
    if (!summary) continue;
    const decision = decideMerge({ ...record, summary }, families.get(summary.root) ?? [], (id) => taken.has(id));
    add(decision);
    if (decision.kind !== 'known') arrived.set(summary.id, decision);
  }
  return { written, arrived };
}

/** A game in progress comes before a finished one, and that before an untouched one. */
function priority({ outcome, length }: Summary): number {
  if (length === 0) return 0;
  return outcome === 'playing' ? 2 : 1;
}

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

/**
 * After plays have changed owner, drops a player's links to games that are no longer theirs, and restores them if they
 * now own visible games.
 */
function afterMoves(player: Player, written: ReadonlyMap<string, MergeDecision>, local: UserData): Player {
  const ownerOf = (id: string | undefined): string | undefined => written.get(id ?? '')?.record.summary.player;
  const isOwn = (id: string | undefined): boolean => (ownerOf(id) ?? player.id) === player.id;
  const wasShown = ({ summary }: PlayRecord): boolean =>
    ownerOf(summary.id) === player.id && local.players.some((other) => other.id === summary.player && isPresent(other));
  return {
    ...player,
    current: Object.fromEntries(Object.entries(player.current).filter(([, id]) => isOwn(id))),
    last: isOwn(player.last) ? player.last : undefined,
    removed: !isPresent(player) && local.plays.some(wasShown) ? undefined : player.removed,
  };
}

/** `agreed` holds the ids of the incoming namesakes to merge, and of the deleted players to bring back. */
export function planMerge(local: LocalUserData, incoming: UserData, agreed: ReadonlySet<string>): Merge {
  const people = mergePlayers(local, incoming, agreed);
  const { written, arrived } = mergePlays(local, incoming.plays, people);
  const merged = people.players.map((player) => {
    const from = incoming.players.find(({ id }) => people.owners.get(id) === player.id);
    return afterMoves(from ? withCurrent(player, from, arrived, local) : player, written, local);
  });
  const players = withFreeNames(merged, local.players);
  const before = new Set(local.players.map((player) => JSON.stringify(player, sortedKeys)));
  const knownDuels = new Map(local.duels.map((duel) => [duel.id, duel]));
  const wasPresent = ({ id }: Player): boolean => local.players.some((other) => other.id === id && isPresent(other));
  return {
    ...people,
    players: players.filter((player) => !before.has(JSON.stringify(player, sortedKeys))),
    newPlayers: players.filter((player) => isPresent(player) && !wasPresent(player)),
    plays: [...written.values()],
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

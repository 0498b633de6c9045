import {
  blankPlayer,
  freeName,
  isPresent,
  mergePlayer,
  type Player,
  playerKnownAs,
  playerNamed,
} from '../records/player';
import { isBegun } from '../records/summary';
import { compareClaims, pairPlayers, type Person, peopleById } from './identities';
import type { UserData } from './user-data';

/** What an import does to the players. */
export interface PlayersMerge {
  readonly players: readonly Player[];
  /** Incoming players who have the name of a different player here. */
  readonly namesakes: readonly Player[];
  /** Players who were deleted here, but not in the backup. */
  readonly deleted: readonly Player[];
  /** Players here whom the backup has deleted. They stay unless the player says otherwise. */
  readonly leaving: readonly Player[];
  /** Two players here whom the backup has as one. They stay two unless the player says otherwise. */
  readonly joined: readonly { readonly from: Player; readonly into: Player }[];
  /** A first visit's "Player 1" who never played, and is dropped. */
  readonly unused: readonly string[];
  /** For every id that a player has had on either side, their id here. */
  readonly owners: ReadonlyMap<string, string>;
  /** Decides who keeps a play when this device and the backup give it to different players. */
  readonly chooseOwner: (a: string, b: string) => string;
}

/** The later name and settings win. What the player is on, and whether they are deleted, are this device's own. */
export function blend(local: Player, incoming: Player): Player {
  return { ...mergePlayer(local, incoming), removed: local.removed, current: local.current, last: local.last };
}

/** Plays whose player's own record was damaged still get an owner. */
function withOwners({ players, plays }: UserData, local: readonly Player[]): Player[] {
  const owners = new Set(plays.map(({ summary }) => summary.player));
  const missing = [...owners].filter((id) => !playerKnownAs(players, id));
  return [...players, ...missing.map((id) => ({ ...(playerKnownAs(local, id) ?? blankPlayer(id)), id, aliases: [] }))];
}

/** A first visit's "Player 1", whom nobody has named or played as. */
export const isUnused = ({ id, named, aliases }: Player, { plays, photos }: UserData): boolean =>
  named === 0 &&
  aliases.length === 0 &&
  !photos.some(({ player }) => player === id) &&
  !plays.some(({ summary }) => summary.player === id && isBegun(summary));

/**
 * An unused player is nobody yet, so their id never travels: two strangers could each go on to play under it. One here
 * makes way for the backup's players. If the backup has one too, ours stays in their place and takes their settings.
 */
function withoutUnused(people: readonly Person[], local: UserData, backup: UserData): Person[] {
  const ours = people.find((person) => person.local && !person.incoming && isUnused(person.local, local));
  const theirs = people.filter((person) => person.incoming && !person.local && isUnused(person.incoming, backup));
  const rest = people.filter((person) => !theirs.includes(person));
  if (!ours?.local || !isPresent(ours.local)) return rest;
  const twin = theirs.find(({ incoming }) => incoming && isPresent(incoming))?.incoming;
  if (twin) return rest.with(rest.indexOf(ours), { local: { ...blend(ours.local, twin), aliases: [] } });
  const isAnyoneComing = rest.some((person) => person.incoming && isPresent(person.local ?? person.incoming));
  return isAnyoneComing ? rest.filter((person) => person !== ours) : rest;
}

/** The player here who has the name of someone new. */
function namesakeOf({ local, incoming }: Person, people: readonly Person[]): Player | undefined {
  const strangers = people.flatMap((person) => (person.local && !person.incoming ? person.local : []));
  return !local && incoming && isPresent(incoming) ? playerNamed(strangers, incoming.name) : undefined;
}

function withNamesakes(people: readonly Person[], agreed: ReadonlySet<string>): Person[] {
  let paired = [...people];
  for (const person of people.filter(({ incoming }) => incoming && agreed.has(incoming.id))) {
    const local = namesakeOf(person, paired);
    if (!local) continue;
    paired = paired
      .filter((other) => other !== person)
      .map((other) => (other.local === local ? { local, incoming: person.incoming } : other));
  }
  return paired;
}

function playerOf({ local, incoming }: Person, agreed: ReadonlySet<string>): Player {
  if (!local) return { ...(incoming as Player), current: {}, last: undefined };
  if (!incoming) return local;
  return { ...blend(local, incoming), ...(agreed.has(incoming.id) && { removed: undefined }) };
}

/** Resolves clashes of names. A player whose name is unchanged keeps it, and the other gets a number. */
export function withFreeNames(players: readonly Player[], before: readonly Player[]): Player[] {
  const isSettled = ({ id, name }: Player): boolean => playerNamed(before, name)?.id === id;
  const named = players.filter(isSettled);
  return players.map((player) => {
    if (isSettled(player) || !isPresent(player)) return player;
    const renamed = { ...player, name: freeName(named, player.name) };
    named.push(renamed);
    return renamed;
  });
}

function joinedIn(people: readonly Person[]): PlayersMerge['joined'] {
  const apart = people.flatMap(({ local, incoming }) => (local && !incoming && isPresent(local) ? local : []));
  return people.flatMap(({ local: into, incoming }) => {
    if (!into || !isPresent(into)) return [];
    return apart.filter(({ id }) => incoming?.aliases.includes(id)).map((from) => ({ from, into }));
  });
}

/** `agreed` holds the ids of the incoming namesakes to merge, and of the deleted players to bring back. */
export function mergePlayers(local: UserData, backup: UserData, agreed: ReadonlySet<string>): PlayersMerge {
  const known = withoutUnused(pairPlayers(local.players, withOwners(backup, local.players)), local, backup);
  const people = withNamesakes(known, agreed);
  const byId = peopleById(people);
  const owners = new Map<string, string>();
  const players = people.map((person) => {
    const player = playerOf(person, agreed);
    const ids = [...byId.keys()].filter((id) => byId.get(id) === person);
    for (const id of ids) owners.set(id, player.id);
    const aliases = [...new Set([...player.aliases, ...ids])].filter((id) => id !== player.id && ids.includes(id));
    return { ...player, aliases };
  });
  const incomingOf = (matches: (person: Person) => unknown): Player[] =>
    known.filter(matches).flatMap(({ incoming }) => incoming ?? []);
  return {
    players,
    owners,
    namesakes: incomingOf((person) => namesakeOf(person, known)),
    deleted: incomingOf((person) => person.local && !isPresent(person.local)).filter(isPresent),
    leaving: people.flatMap(({ local, incoming }) =>
      local && incoming && isPresent(local) && !isPresent(incoming) ? local : [],
    ),
    joined: joinedIn(people),
    unused: local.players.filter(({ id }) => !byId.has(id)).map(({ id }) => id),
    chooseOwner: (a, b) => (compareClaims(byId.get(a) ?? {}, byId.get(b) ?? {}) <= 0 ? a : b),
  };
}

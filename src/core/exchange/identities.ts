// Who on this device is who in a backup. Every rule reads the same from both sides, so two phones that swap agree.
import type { Player } from '../records/player';

/** One person, as this device knows them, as the backup does, or both. */
export interface Person {
  readonly local?: Player;
  readonly incoming?: Player;
}

const idsOf = (player: Player | undefined): string[] => (player ? [player.id, ...player.aliases] : []);

const ownIdsOf = ({ local, incoming }: Person): string[] => [local?.id, incoming?.id].filter((id) => id !== undefined);

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** A sort key that is lowest for the pair most likely to be one person. Undefined if they share no id. */
function likenessOf(local: Player, incoming: Player): string | undefined {
  const [shared] = idsOf(local)
    .filter((id) => idsOf(incoming).includes(id))
    .sort();
  if (shared === undefined) return undefined;
  if (local.id === incoming.id) return '0';
  const isKnownAs = local.aliases.includes(incoming.id) || incoming.aliases.includes(local.id);
  return `${isKnownAs ? 1 : 2} ${shared}`;
}

/** Pairs players one to one, by the ids that they share. So two players of one file, or of one device, are never one. */
export function pairPlayers(here: readonly Player[], there: readonly Player[]): Person[] {
  const candidates = here.flatMap((local) =>
    there.flatMap((incoming) => {
      const likeness = likenessOf(local, incoming);
      return likeness === undefined ? [] : { local, incoming, likeness };
    }),
  );
  const partners = new Map<Player, Player>();
  const taken = new Set<Player>();
  for (const { local, incoming } of candidates.sort((a, b) => compareText(a.likeness, b.likeness))) {
    if (partners.has(local) || taken.has(incoming)) continue;
    partners.set(local, incoming);
    taken.add(incoming);
  }
  return [
    ...here.map((local) => ({ local, incoming: partners.get(local) })),
    ...there.filter((incoming) => !taken.has(incoming)).map((incoming) => ({ incoming })),
  ];
}

/**
 * Below 0 if `a` has the better claim to something that both claim. Someone whom only one side knows was merged away on
 * the other, and gets back what was theirs.
 */
export function compareClaims(a: Person, b: Person): number {
  const ours = ownIdsOf(a).sort();
  const theirs = ownIdsOf(b).sort();
  return ours.length - theirs.length || compareText(ours[0], theirs[0]);
}

/** Gives every id to one person. A player's own id is always theirs. */
export function peopleById(people: readonly Person[]): Map<string, Person> {
  const byId = new Map<string, Person>();
  for (const person of people.toSorted(compareClaims).reverse()) {
    for (const id of [...idsOf(person.local), ...idsOf(person.incoming)]) byId.set(id, person);
  }
  for (const person of people) for (const id of ownIdsOf(person)) byId.set(id, person);
  return byId;
}

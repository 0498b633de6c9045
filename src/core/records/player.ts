import * as names from '../../locales/names';
import type { Player } from './player-schema';

export type { Player };

export const newPlayer = (id: string, name: string, date: number): Player => ({
  id,
  name,
  created: date,
  named: date,
  tuned: 0,
  settings: {},
  current: {},
  aliases: [],
});

export const firstPlayer = (id: string, date: number): Player => ({
  ...newPlayer(id, names.firstPlayer(), date),
  named: 0,
});

/** Stands in for a player whose record is damaged, so that their plays are not lost with it. */
export const blankPlayer = (id: string): Player => ({ ...newPlayer(id, names.recoveredPlayer(), 0), named: 1 });

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Equal for names that differ only in case, spacing or Unicode form. Going through upper case folds ß and ς too. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .toLowerCase()
    .toUpperCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();

export const isPresent = (player: Player): boolean => player.removed === undefined;

export const playerNamed = (players: readonly Player[], name: string): Player | undefined =>
  players.find((player) => isPresent(player) && nameKey(player.name) === nameKey(name));

export const playerKnownAs = (players: readonly Player[], id: string): Player | undefined =>
  players.find((player) => player.id === id) ?? players.find((player) => player.aliases.includes(id));

/** The name itself, or "Name (2)" if it is taken. */
export function freeName(players: readonly Player[], name: string): string {
  let candidate = name;
  for (let number = 2; playerNamed(players, candidate); number++) candidate = `${name} (${number})`;
  return candidate;
}

/** The fields that are edited one at a time, by their keys in `edited`. */
const fieldsOf = ({ settings, current, last, removed }: Player): Record<string, string | number | undefined> => ({
  last,
  removed,
  ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [`settings.${key}`, value])),
  ...Object.fromEntries(Object.entries(current).map(([key, value]) => [`current.${key}`, value])),
});

const editedAt = (player: Player, field: string): number =>
  player.edited?.[field] ?? (field.startsWith('settings.') && field.slice(9) in player.settings ? player.tuned : 0);

/** Dates whatever differs. Each date is later than the field's last, even if the device's clock has been put back. */
export function editPlayer(player: Player, edit: Partial<Player>, date: number): Player {
  const [before, after] = [player, { ...player, ...edit }].map(fieldsOf);
  const edited = { ...player.edited };
  for (const field in after)
    if (after[field] !== before[field]) edited[field] = Math.max(date, editedAt(player, field) + 1);
  return { ...player, ...edit, edited, named: edit.name ? Math.max(date, player.named + 1) : player.named };
}

/** Two copies of one player, each field from whichever changed it later. `preferred` wins a tie. */
export function mergePlayer(preferred: Player, other: Player): Player {
  const newer = (field: string): Player => (editedAt(other, field) > editedAt(preferred, field) ? other : preferred);
  const mergeMap = (map: 'settings' | 'current'): Record<string, string> =>
    Object.fromEntries(
      Object.entries({ ...other[map], ...preferred[map] }).map(([key, value]) => [
        key,
        newer(`${map}.${key}`)[map][key] ?? value,
      ]),
    );
  const fields = Object.keys({ ...fieldsOf(other), ...fieldsOf(preferred) });
  const dates = fields.map((field) => [field, editedAt(newer(field), field)] as const).filter(([, date]) => date > 0);
  const { name, named } = other.named > preferred.named ? other : preferred;
  return {
    ...preferred,
    name,
    named,
    edited: Object.fromEntries(dates),
    settings: mergeMap('settings'),
    current: mergeMap('current'),
    last: newer('last').last,
    removed: newer('removed').removed,
    aliases: [...new Set([...preferred.aliases, other.id, ...other.aliases])].filter((id) => id !== preferred.id),
  };
}

import * as v from 'valibot';
import { ok, type Result, err } from '../result';
import { Id, Instant, ShortText } from './schema';

const LONGEST_NAME = 40;
const LONGEST_NAME_IN_CODE_UNITS = 1000;

export const Player = v.object({
  id: Id,
  name: v.pipe(ShortText, v.nonEmpty()),
  created: Instant,
  /** When the name was last chosen; 0 for a first visit's "Player 1". */
  named: Instant,
  /** When a setting last changed. */
  tuned: Instant,
  settings: v.record(ShortText, ShortText),
  /** The ordinary play in each game. */
  current: v.record(Id, Id),
  /** The play opened last, of any kind. */
  last: v.optional(Id),
  /** Ids from other phones that the player said were theirs. */
  aliases: v.array(Id),
  /** When the player was deleted. Their records stay for a while, so that it can be undone. */
  removed: v.optional(Instant),
});
export type Player = v.InferOutput<typeof Player>;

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

export const firstPlayer = (id: string, date: number): Player => ({ ...newPlayer(id, 'Player 1', date), named: 0 });

/** Stands in for a player whose record is damaged, so that their plays are not lost with it. */
export const blankPlayer = (id: string): Player => ({ ...newPlayer(id, 'Recovered player', 0), named: 1 });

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

/** `countCharacters` counts as a reader would: a family emoji is one. */
export function readName(typed: string, countCharacters: (text: string) => number): Result<string> {
  const name = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (nameKey(name) === '') return err('emptyName');
  const tooLong = name.length > LONGEST_NAME_IN_CODE_UNITS || countCharacters(name) > LONGEST_NAME;
  return tooLong ? err('nameTooLong', { limit: LONGEST_NAME }) : ok(name);
}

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

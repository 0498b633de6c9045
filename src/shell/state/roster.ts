import { firstPlayer, isPresent, type Player } from '../../core/player';
import { Signal } from '../../core/signal';
import { newId } from '../../platform/chance';
import { applyPartings } from '../../platform/play-store';
import { editPlayer, type Household, readHousehold, writeMeta } from '../../platform/player-store';
import type { Storage } from './services';

type Edit = (player: Player) => Player;

/** The players and the device's own notes. Changes show at once, and reach the database in the background. */
export class Roster {
  /** Deleted players too. */
  readonly players = new Signal<readonly Player[]>([]);
  readonly meta = new Signal<Household['meta']>({});
  readonly #storage: Storage;
  readonly #edits = new Map<string, Edit[]>();

  private constructor(storage: Storage) {
    this.#storage = storage;
  }

  static async load(storage: Storage): Promise<Roster> {
    const roster = new Roster(storage);
    const household = await readHousehold(storage.database).catch(() => undefined);
    if (household?.hasPartings) await applyPartings(storage.database).catch(() => undefined);
    roster.#adopt(household ?? { players: [], meta: {}, hasPartings: false });
    storage.tabs.listen((news) => {
      if ('household' in news) void roster.reload();
    });
    storage.saver.trouble.watch((trouble) => {
      if (trouble === undefined) void roster.reload();
    });
    return roster;
  }

  get present(): readonly Player[] {
    return this.players.value.filter(isPresent);
  }

  get active(): Player {
    return this.present.find(({ id }) => id === this.meta.value.active) ?? this.present[0];
  }

  nameOf(id: string): string {
    return this.players.value.find((player) => player.id === id)?.name ?? 'Someone';
  }

  /** Reads what another tab or an import wrote. This tab keeps its own player. */
  async reload(): Promise<void> {
    const { saver, database } = this.#storage;
    await saver.flush();
    const household = await readHousehold(database).catch(() => undefined);
    if (!household || this.#edits.size > 0) return;
    this.#adopt({ ...household, meta: { ...household.meta, active: this.active.id } });
  }

  add(player: Player): void {
    this.players.set([...this.players.value, player]);
    this.edit(player.id, (stored) => stored);
  }

  edit(id: string, edit: Edit): void {
    const players = this.players.value.map((player) => (player.id === id ? edit(player) : player));
    const known = players.find((player) => player.id === id);
    if (!known) return;
    const edits = [...(this.#edits.get(id) ?? []), edit];
    this.#edits.set(id, edits);
    this.players.set(players);
    this.#storage.saver.add(`player ${id}`, () => this.#write(known));
  }

  activate(id: string): void {
    this.note('active', id);
  }

  /** Sets the active player's settings, by their full keys. */
  tune(settings: Readonly<Record<string, string>>): void {
    const tuned = this.#storage.clock.date();
    this.edit(this.active.id, (player) => ({ ...player, tuned, settings: { ...player.settings, ...settings } }));
  }

  note(key: string, value: string | number): void {
    this.meta.set({ ...this.meta.value, [key]: value });
    this.#storage.saver.add(`meta ${key}`, () => writeMeta(this.#storage.database, key, value));
  }

  async #write(known: Player): Promise<void> {
    const edits = this.#edits.get(known.id) ?? [];
    await editPlayer(this.#storage.database, known, (stored) => edits.reduce((player, edit) => edit(player), stored));
    const later = this.#edits.get(known.id)?.slice(edits.length) ?? [];
    if (later.length > 0) this.#edits.set(known.id, later);
    else this.#edits.delete(known.id);
    this.#storage.tabs.tell({ household: true });
  }

  #adopt({ players, meta }: Household): void {
    const first = players.some(isPresent) ? undefined : firstPlayer(newId(), this.#storage.clock.date());
    this.players.set(first ? [...players, first] : players);
    this.meta.set(meta);
    if (first) this.edit(first.id, (stored) => stored);
    if (meta.device === undefined) this.note('device', newId());
  }
}

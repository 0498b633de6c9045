import { firstPlayer, isPresent, type Player } from '../../core/player';
import { Signal } from '../../core/signal';
import { newId } from '../../platform/chance';
import { applyPartings } from '../../platform/partings';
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
    await roster.#open().then(
      (household) => roster.#adopt(household),
      () => roster.#seatGuest(),
    );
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

  async #open(): Promise<Household> {
    const household = await readHousehold(this.#storage.database);
    await applyPartings(this.#storage.database).catch(() => undefined);
    return household;
  }

  /** Lets someone play while storage does not answer. When it does, the guest stays only if they have begun a game. */
  #seatGuest(): void {
    const guest = firstPlayer(newId(), this.#storage.clock.date());
    this.players.set([guest]);
    this.meta.set({ device: newId() });
    this.#storage.saver.add('household', async () => {
      const household = await this.#open();
      const begun = this.players.value.filter((player) => player !== guest);
      const others = household.players.filter(({ id }) => !begun.some((player) => player.id === id));
      const active = begun.length > 0 ? this.active.id : household.meta.active;
      this.#adopt({ ...household, players: [...others, ...begun], meta: { ...household.meta, active } });
    });
  }

  #adopt({ players, meta }: Household): void {
    const first = players.some(isPresent) ? undefined : firstPlayer(newId(), this.#storage.clock.date());
    this.players.set(first ? [...players, first] : players);
    this.meta.set(meta);
    if (first) this.edit(first.id, (stored) => stored);
    if (meta.device === undefined) this.note('device', newId());
  }
}

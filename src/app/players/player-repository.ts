import { firstPlayer, isPresent, type Player } from '../../core/records/player';
import { Signal } from '../../core/signal';
import { newId } from '../../platform/device/random';
import { applyPartings, dropHouseholdParting, leaveHouseholdParting } from '../../platform/storage/journal';
import {
  type PlayersAndMeta,
  type HouseholdChange,
  readHousehold,
  writeHousehold,
} from '../../platform/storage/player-store';
import type { Storage } from '../../ui/services';

type Edit = (player: Player) => Player;

/** Kept as what was done, so that doing it to the stored player lets another tab's edits survive. */
type Deed =
  { readonly player: string; readonly edit: Edit } | { readonly key: string; readonly value: string | number };

const editsOf = (deeds: readonly Deed[], id: string): Edit[] =>
  deeds.flatMap((deed) => ('edit' in deed && deed.player === id ? [deed.edit] : []));

/** The players and the device's own notes. Changes show at once, and reach the database in the background. */
export class PlayerRepository {
  /** Deleted players too. */
  readonly players = new Signal<readonly Player[]>([]);
  readonly meta = new Signal<PlayersAndMeta['meta']>({});
  readonly #storage: Storage;
  readonly #unsaved: Deed[] = [];
  #edited = 0;

  private constructor(storage: Storage) {
    this.#storage = storage;
  }

  static async load(storage: Storage): Promise<PlayerRepository> {
    const roster = new PlayerRepository(storage);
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
    if (!household || this.#unsaved.length > 0) return;
    this.#adopt({ ...household, meta: { ...household.meta, active: this.active.id } });
  }

  add(player: Player): void {
    this.players.set([...this.players.value, player]);
    this.edit(player.id, (stored) => stored);
  }

  edit(id: string, edit: Edit): void {
    this.#save({ player: id, edit });
    this.players.set(this.players.value.map((player) => (player.id === id ? edit(player) : player)));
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
    this.#save({ key, value });
    this.meta.set({ ...this.meta.value, [key]: value });
  }

  /** Lets what the database has yet to take survive the page closing at once. */
  part(): void {
    if (this.#unsaved.length > 0) leaveHouseholdParting(this.#change());
  }

  #save(deed: Deed): void {
    const { clock, saver } = this.#storage;
    this.#unsaved.push(deed);
    // Always later than the last edit, even if the device's clock has been put back.
    this.#edited = Math.max(clock.date(), this.#edited + 1, (Number(this.meta.value.edited) || 0) + 1);
    saver.add('roster', () => this.#write());
  }

  #change(): HouseholdChange {
    const deeds = this.#unsaved;
    return {
      players: this.players.value.filter(({ id }) => editsOf(deeds, id).length > 0),
      notes: Object.fromEntries(deeds.flatMap((deed) => ('key' in deed ? [[deed.key, deed.value]] : []))),
      edited: this.#edited,
    };
  }

  async #write(): Promise<void> {
    const deeds = [...this.#unsaved];
    await writeHousehold(this.#storage.database, this.#change(), (stored) =>
      editsOf(deeds, stored.id).reduce((player, edit) => edit(player), stored),
    );
    this.#unsaved.splice(0, deeds.length);
    if (this.#unsaved.length === 0) dropHouseholdParting();
    this.#storage.tabs.tell({ household: true });
  }

  async #open(): Promise<PlayersAndMeta> {
    const { database } = this.#storage;
    // Read first, so that storage that does not answer is waited for only once.
    const household = await readHousehold(database);
    return (await applyPartings(database)) ? readHousehold(database) : household;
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

  #adopt({ players, meta }: PlayersAndMeta): void {
    const first = players.some(isPresent) ? undefined : firstPlayer(newId(), this.#storage.clock.date());
    this.players.set(first ? [...players, first] : players);
    this.meta.set(meta);
    if (first) this.edit(first.id, (stored) => stored);
    if (meta.device === undefined) this.note('device', newId());
  }
}

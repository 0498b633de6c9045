import { batch, computed, signal } from '@preact/signals';
import type { Clock } from '../../core/clock';
import { editPlayer, firstPlayer, isPresent, mergePlayer, type Player, playerNamed } from '../../core/records/player';
import { type Problem, problemOf } from '../../core/result';
import * as names from '../../locales/names';
import { newId } from '../../platform/device/random';
import type { Database } from '../../platform/storage/database';
import type { Journal } from '../../platform/storage/journal';
import { type PlayersAndMeta, type PlayersChange, readPlayers } from '../../platform/storage/player-store';
import type { Tabs } from '../../platform/storage/tabs';

const RETRY_MS = 4000;

export interface Persistence {
  readonly clock: Clock;
  readonly database: Database;
  readonly journal: Journal;
  readonly tabs: Tabs;
}

const withPlayer = (players: readonly Player[], player: Player): Player[] =>
  players.some(({ id }) => id === player.id)
    ? players.map((other) => (other.id === player.id ? mergePlayer(player, other) : other))
    : [...players, player];

/** Owns the players and the device's own values. Changes show at once, and reach the database through the journal. */
export class PlayerRepository {
  /** Deleted players too. */
  readonly all = signal<readonly Player[]>([]);
  readonly meta = signal<PlayersAndMeta['meta']>({});
  /** Set while the players have never been read. A guest plays meanwhile, and stays only if they begin a game. */
  readonly readError = signal<Problem | undefined>(undefined);
  readonly #active = computed(() => this.present.find(({ id }) => id === this.meta.value.active) ?? this.present[0]);
  readonly #storage: Persistence;
  readonly #key = newId();
  #unsaved: PlayersChange | undefined;

  constructor(storage: Persistence) {
    this.#storage = storage;
    storage.tabs.listen((message) => 'players' in message && void this.reload());
  }

  get present(): readonly Player[] {
    return this.all.value.filter(isPresent);
  }

  get active(): Player {
    return this.#active.value;
  }

  nameOf(id: string): string {
    return this.all.value.find((player) => player.id === id)?.name ?? names.unknownPlayer();
  }

  /** Reads the players, with whatever a closed page left unsaved. It keeps trying until storage answers. */
  async load(words?: Promise<void>): Promise<void> {
    const { database, journal, clock } = this.#storage;
    try {
      const reading = readPlayers(database);
      await Promise.allSettled([reading, words]);
      const stored = await reading;
      const isRecovered = await journal.recover();
      if (isRecovered) await journal.flush();
      this.#adopt(isRecovered ? await readPlayers(database) : stored);
    } catch (error) {
      const isFirstLoad = this.all.value.length === 0;
      if (isFirstLoad) this.all.value = [firstPlayer(newId(), clock.date())];
      if (isFirstLoad) this.meta.value = { device: newId() };
      this.readError.value = problemOf(error);
      clock.after(isFirstLoad ? 0 : RETRY_MS, () => void this.load());
    }
  }

  /** Reads what another tab or an import wrote. This tab keeps its own player. */
  async reload(): Promise<void> {
    await this.#storage.journal.flush();
    await readPlayers(this.#storage.database).then(
      (stored) => this.#adopt(stored),
      () => undefined,
    );
  }

  add(player: Player): void {
    this.all.value = withPlayer(this.all.value, player);
    this.#save([player], {});
  }

  edit(id: string, fields: Partial<Player>): void {
    const player = this.all.value.find((other) => other.id === id);
    if (player) this.add(editPlayer(player, fields, this.#storage.clock.date()));
  }

  /** A player who has never chosen a name goes by "Player 1" in their own language. */
  translateName(): void {
    const name = names.firstPlayer();
    if (this.active.named === 0 && !playerNamed(this.all.value, name)) this.add({ ...this.active, name });
  }

  activate(id: string): void {
    this.setMeta('active', id);
  }

  /** Sets the active player's settings, by their full keys. */
  setSettings(settings: Readonly<Record<string, string>>): void {
    this.edit(this.active.id, { settings: { ...this.active.settings, ...settings } });
  }

  setMeta(key: string, value: string | number): void {
    this.meta.value = { ...this.meta.value, [key]: value };
    this.#save([], { [key]: value });
  }

  #save(players: readonly Player[], notes: PlayersChange['notes']): void {
    const { clock, journal, tabs } = this.#storage;
    const before = this.#unsaved ?? { players: [], notes: {}, edited: Number(this.meta.value.edited) || 0 };
    const change = (this.#unsaved = {
      players: players.reduce(withPlayer, before.players),
      notes: { ...before.notes, ...notes },
      // Always later than the last edit, even if the device's clock has been put back.
      edited: Math.max(clock.date(), before.edited + 1),
    });
    this.meta.value = { ...this.meta.value, edited: change.edited };
    journal.add(this.#key, change, () => {
      if (this.#unsaved === change) this.#unsaved = undefined;
      tabs.post({ players: true });
    });
  }

  #adopt({ players, meta }: PlayersAndMeta): void {
    const unsaved = this.#storage.journal.entries.filter((entry) => 'players' in entry);
    const all = unsaved.flatMap((change) => change.players).reduce(withPlayer, players);
    const active = all.find(({ id }) => id === this.#active.value?.id)?.id;
    batch(() => {
      this.all.value = all;
      this.meta.value = Object.assign({ ...meta }, ...unsaved.map(({ notes }) => notes), active && { active });
      this.readError.value = undefined;
      if (!all.some(isPresent)) this.add(firstPlayer(newId(), this.#storage.clock.date()));
      if (this.meta.value.device === undefined) this.setMeta('device', newId());
    });
  }
}

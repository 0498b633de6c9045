import { chunksOf, type StoredPlay } from '../../core/records/change';
import { type NewPlay, SavedPlay, type RecordEnv } from '../../core/records/saved-play';
import { readRecord, restorePlay } from '../../core/records/restore';
import { ok, type Result, err } from '../../core/result';
import { Signal } from '../../core/signal';
import { newId } from '../../platform/device/random';
import { dropParting, writePendingSave } from '../../platform/storage/journal';
import { readPlay, writeChange } from '../../platform/storage/play-store';
import { GAME_IDS, loadGame } from '../games';
import type { PlayerRepository } from '../players/player-repository';
import type { Storage } from '../../ui/services';

/** A play that another tab has moved on. `forked` if this tab had moves of its own, which were kept apart. */
export interface Overtaken {
  readonly id: string;
  readonly forked: boolean;
}

/** Starts, opens and saves plays. One that the database has not taken yet is held here, so nothing depends on it. */
export class PlayRepository {
  readonly overtaken = new Signal<Overtaken | undefined>(undefined);
  readonly #storage: Storage;
  readonly #env: RecordEnv;
  readonly #unsaved = new Map<string, SavedPlay>();
  readonly #abandoned = new WeakSet<SavedPlay>();

  constructor(storage: Storage, roster: PlayerRepository, build: string) {
    this.#storage = storage;
    this.#env = {
      build,
      newId,
      date: () => storage.clock.date(),
      device: () => String(roster.meta.value.device),
      nameOf: (player) => roster.nameOf(player),
    };
    storage.tabs.listen((news) => {
      if ('play' in news && !this.#unsaved.has(news.play)) this.overtaken.set({ id: news.play, forked: false });
    });
  }

  /** The play is not stored until it is saved. */
  async start(opening: NewPlay): Promise<Result<SavedPlay>> {
    return SavedPlay.start(await loadGame(opening.game), opening, this.#env);
  }

  /** Undefined if there is no such play; a refusal if it is damaged. */
  async open(id: string): Promise<Result<SavedPlay> | undefined> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return ok(unsaved);
    const stored = await readPlay(this.#storage.database, id).catch(() => undefined);
    if (!stored) return undefined;
    const record = readRecord(stored);
    if (!record.ok) return record;
    const { summary } = record.value;
    if (!GAME_IDS.includes(summary.game)) return err('unknownGame');
    const game = await loadGame(summary.game);
    const checkpoint = stored.checkpoint?.build === this.#env.build ? stored.checkpoint : undefined;
    const play = restorePlay(game.rules, record.value, checkpoint);
    return play.ok ? ok(new SavedPlay(game, play.value, summary, this.#env)) : play;
  }

  save(open: SavedPlay): void {
    if (!open.isUnsaved || this.#abandoned.has(open)) return;
    this.#unsaved.set(open.id, open);
    this.#storage.saver.add(`play ${open.id}`, () => this.#write(open));
  }

  /** Saves in a way that survives the page closing at once. */
  part(open: SavedPlay): void {
    if (!open.isUnsaved || this.#abandoned.has(open)) return;
    writePendingSave(open.draft().change);
    this.save(open);
  }

  /** Plays that the database has yet to take, as it would return them. */
  unsavedPlays(): [string, StoredPlay][] {
    return Array.from(this.#unsaved, ([id, open]) => [
      id,
      { summary: open.draft().change.summary, setup: open.play.setup, chunks: chunksOf(open.play.log) },
    ]);
  }

  /** Stops saving a copy that another tab has overtaken. */
  abandon(open: SavedPlay): void {
    this.#abandoned.add(open);
  }

  #release(open: SavedPlay): void {
    this.#unsaved.delete(open.id);
    dropParting(open.summary.writer);
  }

  async #write(open: SavedPlay): Promise<void> {
    if (this.#unsaved.get(open.id) !== open) return;
    const draft = open.draft();
    if (await writeChange(this.#storage.database, draft.change)) {
      draft.confirm();
      if (!this.#storage.saver.isWaiting(`play ${open.id}`)) this.#release(open);
      return this.#storage.tabs.tell({ play: open.id });
    }
    this.#release(open);
    this.abandon(open);
    const forked = open.hasUnsavedMoves;
    if (forked) this.save(open.fork());
    this.overtaken.set({ id: open.id, forked });
  }
}

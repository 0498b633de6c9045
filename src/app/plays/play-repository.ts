import { signal } from '@preact/signals';
import type { Setup } from '../../core/contract/rules';
import type { StoredPlay } from '../../core/records/change';
import { type Change, storedPlayOf } from '../../core/records/change';
import type { PlayOf } from '../../core/records/kind-rules';
import { isOfKind } from '../../core/records/kind-rules';
import { readRecord } from '../../core/records/read';
import type { PlayRecord } from '../../core/records/restore';
import { gameAt, restorePlay } from '../../core/records/restore';
import { type NewPlay, type RecordEnv, SavedPlay } from '../../core/records/saved-play';
import type { Summary } from '../../core/records/summary';
import { err, fail, ok, problemOf, type Result, unwrap } from '../../core/result';
import { newId } from '../../platform/device/random';
import { startingWith } from '../../platform/storage/database';
import { readIndexed, readPlay, readPlaysOf, readPlaysSince } from '../../platform/storage/play-store';
import { GAME_IDS } from '../games';
import { kindOf, loadGameOf } from '../kinds';
import type { Persistence, PlayerRepository } from '../people/player-repository';

/** Starts, opens, finds and saves plays. Whatever is still in the journal is read as if it were stored. */
export class PlayRepository {
  /** The last play that another tab moved on. `isCopied` if this tab had moves of its own, which were kept apart. */
  readonly overtaken = signal<{ readonly id: string; readonly isCopied: boolean } | undefined>(undefined);
  readonly #storage: Persistence;
  readonly #players: PlayerRepository;
  readonly #env: RecordEnv;

  constructor(storage: Persistence, players: PlayerRepository, build: string) {
    this.#storage = storage;
    this.#players = players;
    this.#env = {
      build,
      newId,
      kindOf,
      date: () => storage.clock.date(),
      zone: (at) => storage.clock.zone(at),
      device: () => String(players.meta.value.device),
      nameOf: (player) => players.nameOf(player),
    };
    storage.tabs.listen((message) => {
      if ('play' in message && !this.#pending(message.play))
        this.overtaken.value = { id: message.play, isCopied: false };
    });
  }

  /** Under today's rules unless an edition is given. The play is not stored until it is saved. */
  async create(play: NewPlay, edition?: number): Promise<SavedPlay> {
    const latest = await loadGameOf(play);
    const game = gameAt(latest, edition ?? latest.rules.edition) ?? fail('unknownRules');
    return unwrap(SavedPlay.start(game, play, this.#env));
  }

  /** Undefined if there is no such play, and an error if it is damaged. It throws if storage cannot be read. */
  async find(id: string): Promise<Result<SavedPlay> | undefined> {
    const stored = await this.#stored(id);
    if (!stored) return undefined;
    const record = readRecord(stored);
    if (!record.ok) return record;
    const { summary } = record.value;
    if (!GAME_IDS.includes(summary.game)) return err('unknownGame');
    const game = await loadGameOf(summary);
    const play = restorePlay(
      game,
      record.value,
      stored.checkpoint?.build === this.#env.build ? stored.checkpoint : undefined,
    );
    return play.ok ? ok(new SavedPlay(gameAt(game, summary.edition) ?? game, play.value, summary, this.#env)) : play;
  }

  /** As `find`, but the moves are not replayed, so no game's code is needed. */
  async findRecord(id: string): Promise<Result<PlayRecord> | undefined> {
    const stored = await this.#stored(id);
    return stored && readRecord(stored);
  }

  /** Throws unless the play is there and sound. */
  async open(id: string): Promise<SavedPlay> {
    const found = (await this.find(id)) ?? fail('notOnDevice');
    return found.ok ? found.value : fail('cannotOpen', { cause: found.cause });
  }

  /** Every turn is saved through here: the journal takes the change, and `writeChange` stores it. */
  save(saved: SavedPlay): void {
    if (!saved.isChanged) return;
    const { change, confirm } = saved.draft();
    this.#storage.journal.add(change.summary.writer, change, (outcome) => {
      if (outcome !== 'written') return void (this.overtaken.value = { id: saved.id, isCopied: outcome === 'copied' });
      confirm();
      this.#storage.tabs.post({ play: saved.id });
    });
  }

  /** Every player's plays of one start. The one that is `known` need not be read. */
  playsOf(setup: Setup, known?: string): Promise<Summary[]> {
    return this.#withPending(readPlaysOf(this.#storage.database, setup, known), (change) => change.setup === setup);
  }

  /** The other plays of one play's start by its own player. */
  async otherTries({ summary, play }: SavedPlay): Promise<Summary[]> {
    const plays = await this.playsOf(play.setup, summary.id);
    return plays.filter(({ player, game }) => player === summary.player && game === summary.game);
  }

  async dailies(player: string, ...date: [] | [string]): Promise<PlayOf<'daily'>[]> {
    const reading = readIndexed(this.#storage.database, 'daily', startingWith(player, ...date));
    const plays = await this.#withPending(reading, ({ summary }) => summary.player === player);
    return plays.filter(isOfKind('daily')).filter(({ occasion }) => date.every((day) => day === occasion.date));
  }

  /** A player's tries at the stops with these numbers, the latest first. */
  async atStops(player: string, game: string, first: number, last = first): Promise<PlayOf<'stop'>[]> {
    const range = IDBKeyRange.bound([player, game, first], [player, game, last]);
    const isTheirs = ({ summary }: Change): boolean => summary.player === player && summary.game === game;
    const plays = await this.#withPending(readIndexed(this.#storage.database, 'stop', range), isTheirs);
    return plays
      .filter(isOfKind('stop'))
      .filter(({ occasion }) => occasion.number >= first && occasion.number <= last)
      .sort((a, b) => b.updated - a.updated);
  }

  async withPostcards(player: string): Promise<Summary[]> {
    const reading = readIndexed(this.#storage.database, 'postcard', startingWith(player));
    return this.#withPending(reading, ({ summary }) => summary.player === player && !!summary.postcard);
  }

  async unfinished(player: string): Promise<Summary[]> {
    const reading = readIndexed(this.#storage.database, 'outcome', IDBKeyRange.only([player, 'playing']));
    const plays = await this.#withPending(reading, ({ summary }) => summary.player === player);
    return plays.filter(({ finish }) => !finish);
  }

  /** A player's plays in one mode that have moved on since an instant. */
  since(like: Pick<Summary, 'player' | 'game' | 'mode'>, at: number): Promise<Summary[]> {
    const matches = ({ summary }: Change): boolean =>
      summary.player === like.player && summary.game === like.game && summary.mode === like.mode;
    return this.#withPending(readPlaysSince(this.#storage.database, like, at), matches);
  }

  async #stored(id: string): Promise<StoredPlay | undefined> {
    const pending = this.#pending(id);
    return pending ? storedPlayOf(pending) : this.#read(readPlay(this.#storage.database, id));
  }

  #pending(id: string): Change | undefined {
    return this.#storage.journal.changes.findLast(({ summary }) => summary.id === id);
  }

  /** A failed read is never taken for an empty one, except for a guest, who has nothing stored. */
  #read<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    const isGuest = this.#players.readError.value !== undefined;
    return reading.catch((error: unknown) => (isGuest ? undefined : fail('cannotRead', { cause: problemOf(error) })));
  }

  async #withPending(reading: Promise<Summary[]>, matches: (change: Change) => boolean): Promise<Summary[]> {
    const pending = this.#storage.journal.changes.filter(matches).map(({ summary }) => summary);
    const summaries = [...((await this.#read(reading)) ?? []), ...pending];
    return [...new Map(summaries.map((summary) => [summary.id, summary])).values()];
  }
}

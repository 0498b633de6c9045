import { type Change, chunksOf } from './change';
import type { Game } from '../contract/game';
import type { Entry } from '../engine/log';
import { Play } from '../engine/play';
import { hashText } from '../random';
import {
  type ChallengeResult,
  challengeResultOf,
  type Finish,
  modeFor,
  RECORD_FORMAT,
  type Summary,
  sideOf,
  resultOf,
  variantKey,
  wasHelped,
} from './summary';
import { isOver, type MoveHistory, replay } from '../engine/replay';
import { ok, type Result } from '../result';

/** The world, as far as a record needs it. */
export interface RecordEnv {
  readonly build: string;
  device(): string;
  date(): number;
  newId(): string;
  nameOf(player: string): string;
}

export interface NewPlay extends Pick<Summary, 'player' | 'game' | 'occasion'> {
  readonly line: MoveHistory;
  readonly origin: 'dealt' | 'own';
  /** Given only where two tabs or two phones must agree that it is one play. */
  readonly id?: string;
}

export const unplayed = (setup: string): MoveHistory => ({ setup, log: [], cursor: 0, time: 0 });

/** A play together with its record: what has been counted, and what the database has yet to be told. */
export class SavedPlay {
  readonly game: Game;
  readonly play: Play;
  readonly #env: RecordEnv;
  #summary: Summary;
  #base: number;
  /** The stored log. A rewritten entry is a new object, so identity shows how much still stands. */
  readonly #stored: Entry[];
  #storedMarks: string;

  constructor(game: Game, play: Play, summary: Summary, env: RecordEnv) {
    this.game = game;
    this.play = play;
    this.#env = env;
    this.#summary = { ...summary, writer: env.newId() };
    this.#base = summary.revision;
    this.#stored = summary.revision === 0 ? [] : [...play.log];
    this.#storedMarks = summary.revision === 0 ? '' : marksOf(summary);
  }

  static start(game: Game, { line, origin, id: givenId, ...owner }: NewPlay, env: RecordEnv): Result<SavedPlay> {
    const snapshot = replay(game.rules, line);
    if (!snapshot.ok) return snapshot;
    const { state } = snapshot.value;
    const [id, now] = [givenId ?? env.newId(), env.date()];
    const summary: Summary = {
      format: RECORD_FORMAT,
      id,
      root: id,
      revision: 0,
      writer: id,
      lineage: {},
      ...owner,
      edition: game.rules.edition,
      mode: modeFor(game, state, origin === 'own' ? line.setup : undefined),
      started: now,
      updated: now,
      length: line.log.length,
      cursor: line.cursor,
      clock: line.time,
      undos: 0,
      hints: 0,
      ...resultOf(game.rules.status(state)),
      caption: '',
    };
    return ok(new SavedPlay(game, new Play(game.rules, line, snapshot.value), summary, env));
  }

  get id(): string {
    return this.#summary.id;
  }

  get summary(): Summary {
    const { game, play } = this;
    const { state, time, cursor } = play.snapshot;
    const caption = `${game.scoring.variant(variantKey(this.#summary.mode)).name} · ${game.display.progress(state)}`;
    const standing = resultOf(game.rules.status(state));
    return { ...this.#summary, ...standing, length: play.log.length, cursor, clock: time, caption };
  }

  get hasUnsavedMoves(): boolean {
    return this.#storedPrefix() < this.play.log.length;
  }

  get isUnsaved(): boolean {
    return this.hasUnsavedMoves || marksOf(this.summary) !== this.#storedMarks;
  }

  count(help: 'undos' | 'hints'): void {
    this.#summary = { ...this.#summary, [help]: this.#summary[help] + 1 };
  }

  /** Notes the first finish, if the play has just reached it. */
  settle(): void {
    const { state, time, cursor } = this.play.snapshot;
    // A position that was over as it was set up has not been played.
    if (this.#summary.finish || cursor + time === 0 || !isOver(this.game.rules, state)) return;
    const facts = Object.fromEntries(this.game.scoring.stats.map((fact) => [fact.key, fact.read(state, time)]));
    const standing = resultOf(this.game.rules.status(state));
    const finish: Finish = { ...standing, time, at: this.#env.date(), helped: wasHelped(this.#summary), facts };
    this.#summary = { ...this.#summary, finish };
  }

  /** The next save, and what to call once it is in the database. */
  draft(): { readonly change: Change; confirm(): void } {
    const { log, snapshot, setup } = this.play;
    const revision = this.#summary.revision + 1;
    const branch = hashText(`${this.#env.device()} ${this.id}`).toString(36);
    const lineage = { ...this.#summary.lineage, [branch]: revision };
    this.#summary = { ...this.summary, revision, lineage, updated: this.#env.date() };
    const [summary, kept] = [this.#summary, this.#storedPrefix()];
    const tail = log.slice(kept);
    const checkpoint = { ...snapshot, build: this.#env.build };
    const chunks = chunksOf(log, kept);
    return {
      change: { summary, base: this.#base, setup, kept, chunks, checkpoint, duel: this.#duel() },
      confirm: () => {
        this.#stored.length = kept;
        for (const entry of tail) this.#stored.push(entry);
        this.#base = revision;
        this.#storedMarks = marksOf(summary);
      },
    };
  }

  /** The same play under a new id, for moves that another tab's save would otherwise crowd out. */
  fork(): SavedPlay {
    return new SavedPlay(
      this.game,
      this.play,
      { ...this.summary, id: this.#env.newId(), revision: 0, lineage: {} },
      this.#env,
    );
  }

  #storedPrefix(): number {
    let length = Math.min(this.#stored.length, this.play.log.length);
    while (length > 0 && this.#stored[length - 1] !== this.play.log[length - 1]) length--;
    return length;
  }

  #duel(): ChallengeResult | undefined {
    const summary = this.#summary;
    const { occasion, finish } = summary;
    if (occasion.kind !== 'challenge' || occasion.rival.outcome === 'playing' || !finish) return undefined;
    const answer = { ...sideOf(summary, this.#env.nameOf(summary.player), finish), helped: finish.helped };
    return challengeResultOf(summary, [occasion.rival, answer], finish.at);
  }
}

const marksOf = ({ length, cursor, clock, undos, hints }: Summary): string =>
  [length, cursor, clock, undos, hints].join();

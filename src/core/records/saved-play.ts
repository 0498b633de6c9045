import { type Change, chunksOf } from './change';
import type { Game } from '../contract/game';
import type { Entry } from '../engine/log';
import { Play } from '../engine/play';
import { hashText } from '../random';
import {
  type Duel,
  duelOf,
  type Finish,
  modeFor,
  RECORD_FORMAT,
  type Summary,
  sideOf,
  standingOf,
  variantKey,
  wasHelped,
} from './summary';
import { isOver, type Line, replay } from '../engine/replay';
import { accept, type Result } from '../result';

/** The world, as far as a record needs it. */
export interface Scribe {
  readonly build: string;
  device(): string;
  date(): number;
  newId(): string;
  nameOf(player: string): string;
}

export interface Opening extends Pick<Summary, 'player' | 'game' | 'occasion'> {
  readonly line: Line;
  readonly origin: 'dealt' | 'own';
  /** Given only where two tabs or two phones must agree that it is one play. */
  readonly id?: string;
}

export const unplayed = (setup: string): Line => ({ setup, log: [], cursor: 0, time: 0 });

/** A play together with its record: what has been counted, and what the database has yet to be told. */
export class OpenPlay {
  readonly game: Game;
  readonly play: Play;
  readonly #scribe: Scribe;
  #summary: Summary;
  #base: number;
  /** The stored log. A rewritten entry is a new object, so identity shows how much still stands. */
  readonly #stored: Entry[];
  #storedMarks: string;

  constructor(game: Game, play: Play, summary: Summary, scribe: Scribe) {
    this.game = game;
    this.play = play;
    this.#scribe = scribe;
    this.#summary = { ...summary, writer: scribe.newId() };
    this.#base = summary.revision;
    this.#stored = summary.revision === 0 ? [] : [...play.log];
    this.#storedMarks = summary.revision === 0 ? '' : marksOf(summary);
  }

  static start(game: Game, { line, origin, id: givenId, ...owner }: Opening, scribe: Scribe): Result<OpenPlay> {
    const moment = replay(game.rules, line);
    if (!moment.ok) return moment;
    const { state } = moment.value;
    const [id, now] = [givenId ?? scribe.newId(), scribe.date()];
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
      ...standingOf(game.rules.status(state)),
      caption: '',
    };
    return accept(new OpenPlay(game, new Play(game.rules, line, moment.value), summary, scribe));
  }

  get id(): string {
    return this.#summary.id;
  }

  get summary(): Summary {
    const { game, play } = this;
    const { state, time, cursor } = play.moment;
    const caption = `${game.variant(variantKey(this.#summary.mode)).name} · ${game.progress(state)}`;
    const standing = standingOf(game.rules.status(state));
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
    const { state, time, cursor } = this.play.moment;
    // A position that was over as it was set up has not been played.
    if (this.#summary.finish || cursor + time === 0 || !isOver(this.game.rules, state)) return;
    const facts = Object.fromEntries(this.game.facts.map((fact) => [fact.key, fact.read(state, time)]));
    const standing = standingOf(this.game.rules.status(state));
    const finish: Finish = { ...standing, time, at: this.#scribe.date(), helped: wasHelped(this.#summary), facts };
    this.#summary = { ...this.#summary, finish };
  }

  /** The next save, and what to call once it is in the database. */
  draft(): { readonly change: Change; confirm(): void } {
    const { log, moment, setup } = this.play;
    const revision = this.#summary.revision + 1;
    const branch = hashText(`${this.#scribe.device()} ${this.id}`).toString(36);
    const lineage = { ...this.#summary.lineage, [branch]: revision };
    this.#summary = { ...this.summary, revision, lineage, updated: this.#scribe.date() };
    const [summary, kept] = [this.#summary, this.#storedPrefix()];
    const tail = log.slice(kept);
    const checkpoint = { ...moment, build: this.#scribe.build };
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
  fork(): OpenPlay {
    return new OpenPlay(
      this.game,
      this.play,
      { ...this.summary, id: this.#scribe.newId(), revision: 0, lineage: {} },
      this.#scribe,
    );
  }

  #storedPrefix(): number {
    let length = Math.min(this.#stored.length, this.play.log.length);
    while (length > 0 && this.#stored[length - 1] !== this.play.log[length - 1]) length--;
    return length;
  }

  #duel(): Duel | undefined {
    const summary = this.#summary;
    const { occasion, finish } = summary;
    if (occasion.kind !== 'challenge' || occasion.rival.outcome === 'playing' || !finish) return undefined;
    const answer = { ...sideOf(summary, this.#scribe.nameOf(summary.player), finish), helped: finish.helped };
    return duelOf(summary, [occasion.rival, answer], finish.at);
  }
}

const marksOf = ({ length, cursor, clock, undos, hints }: Summary): string =>
  [length, cursor, clock, undos, hints].join();

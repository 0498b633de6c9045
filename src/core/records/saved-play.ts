import type { Game, Variant } from '../contract/game';
import { formatLog, type Log } from '../engine/log';
import type { PlayData } from '../engine/play';
import { isOver, type MoveHistory, replay } from '../engine/replay';
import { hashText } from '../random';
import { ok, type Result } from '../result';
import { challengeResultOf, helpOf, sideOf } from '../results/counting';
import { compareResults, variantFor } from '../results/ranking';
import { CHUNK, type Change, chunkAt } from './change';
import type { KindRules } from './kind-rules';
import { type Finish, isOwnPosition, isSameResult, modeFor, RECORD_FORMAT, resultOf, type Summary } from './summary';

/** The world, as far as a record needs it. */
export interface RecordEnv {
  readonly build: string;
  device(): string;
  date(): number;
  zone(at: number): number;
  newId(): string;
  nameOf(player: string): string;
  kindOf(play: Summary): KindRules;
}

export interface NewPlay extends Pick<Summary, 'player' | 'game' | 'occasion'> {
  readonly history: MoveHistory;
  readonly isOwn: boolean;
  /** Given only where two tabs or two phones must agree that it is one play. */
  readonly id?: string;
}

/** Two hashes, since with one of 32 bits two of a keen player's 20,000 deals would match one time in twenty. */
const hashDeal = (setup: string): string =>
  [setup, `${hashText(setup)}${setup}`].map((text) => hashText(text).toString(36)).join('');

/** A play's record: what has been counted, and what the database has yet to be told. It never changes the play. */
export class SavedPlay {
  /** The game under this play's rules edition. */
  readonly game: Game;
  readonly #env: RecordEnv;
  #play: PlayData;
  #summary: Summary;
  /**
   * What the database is known to hold. Comparing this log's entries with the play's, by identity, shows which moves
   * need writing.
   */
  #stored: { readonly revision: number; readonly writer: string; readonly log: Log };
  /** The text of the stored chunks, so that a save formats only what is new. */
  readonly #chunks: string[] = [];
  #isChanged: boolean;

  constructor(game: Game, play: PlayData, summary: Summary, env: RecordEnv) {
    const { revision, writer } = summary;
    const isDealt = !isOwnPosition(summary.mode) && !game.scoring.isFixedStart?.(play.snapshot.state);
    this.game = game;
    this.#play = play;
    this.#env = env;
    this.#summary = { ...summary, ...(isDealt && { deal: hashDeal(play.setup) }), writer: env.newId() };
    this.#stored = { revision, writer, log: revision === 0 ? [] : play.log };
    this.#isChanged = revision === 0;
  }

  static start(game: Game, { history, isOwn, id: givenId, ...owner }: NewPlay, env: RecordEnv): Result<SavedPlay> {
    const snapshot = replay(game.rules, history);
    if (!snapshot.ok) return snapshot;
    const play = { setup: history.setup, log: history.log, snapshot: snapshot.value };
    const id = givenId ?? env.newId();
    const now = env.date();
    const summary: Summary = {
      format: RECORD_FORMAT,
      id,
      root: id,
      revision: 0,
      writer: id,
      lineage: {},
      ...owner,
      edition: game.rules.edition,
      mode: modeFor(game, play.snapshot.state, isOwn ? play.setup : undefined),
      started: now,
      updated: now,
      undos: 0,
      hints: 0,
      ...progressOf(game, play),
    };
    return ok(new SavedPlay(game, play, summary, env));
  }

  get id(): string {
    return this.#summary.id;
  }

  get play(): PlayData {
    return this.#play;
  }

  get summary(): Summary {
    return this.#summary;
  }

  /** Whether there is anything for `draft` to add. */
  get isChanged(): boolean {
    return this.#isChanged;
  }

  get kind(): KindRules {
    return this.#env.kindOf(this.#summary);
  }

  get variant(): Variant {
    return variantFor(this.game, this.#summary.mode);
  }

  /** The finish of the ending on the board, which need not be the one that counts. Undefined until it has ended. */
  get presentFinish(): Finish | undefined {
    const { finish } = this.#summary;
    // Help that came after a finish must not lower that finish's stars.
    return finish && isSameResult(finish, this.#summary) ? finish : this.#finishOf(this.#play);
  }

  /** Whether help belongs to this try alone. On a dealt position it stays with the player and the deal. */
  get hasOwnHelp(): boolean {
    return this.kind.isExercise || this.game.scoring.isFixedStart?.(this.#play.snapshot.state) === true;
  }

  amend(fields: Partial<Summary>): void {
    if (Object.entries(fields).every(([key, value]) => this.#summary[key as keyof Summary] === value)) return;
    this.#summary = { ...this.#summary, ...fields };
    this.#isChanged = true;
  }

  noteHelp(help: 'undos' | 'hints'): void {
    this.amend({ [help]: this.#summary[help] + 1 });
  }

  /** Takes the play as it now stands. This is where a result is made: at the first finish, or a better one where that counts. */
  update(play: PlayData): void {
    const before = this.#play.log;
    const { finish, cursor, outcome } = this.#summary;
    const isRewritten = play.log[before.length - 1] !== before.at(-1);
    const progress = progressOf(this.game, play);
    // Only playing dates a play. Looking at it, or being helped with it, does not.
    const hasMoved = isRewritten || progress.cursor !== cursor || progress.outcome !== outcome;
    this.#play = play;
    this.#isChanged ||= isRewritten;
    this.amend({ ...progress, ...(hasMoved && { updated: this.#env.date() }) });
    const reached = !finish || this.kind.keepsBestFinish(this.variant) ? this.#finishOf(play) : undefined;
    if (reached && (!finish || this.#isBetter(reached, finish))) this.amend({ finish: reached });
    else if (finish && isRewritten && finish.log === undefined)
      this.amend({ finish: { ...finish, log: formatLog(before) } });
  }

  /** Ends a puzzle's first try where it stands. Nothing done later changes it. */
  judge(isSolved: boolean): void {
    if (this.#summary.finish) return;
    const { log, snapshot } = this.#play;
    const result = { ...resultOf(this.game.rules.status(snapshot.state)), ...helpOf(this.#summary) };
    const moves = { time: snapshot.time, log: formatLog(log.slice(0, snapshot.cursor)) };
    this.amend({
      finish: { ...result, ...moves, at: this.#env.date(), facts: {}, solved: isSolved && !result.helped },
    });
  }

  /** The next revision, and what to call once it is in the database. */
  draft(): { readonly change: Change; readonly confirm: () => void } {
    const { setup, log, snapshot } = this.#play;
    const { revision: base, writer: baseWriter } = this.#stored;
    const revision = this.#summary.revision + 1;
    const branch = hashText(`${this.#env.device()} ${this.id}`).toString(36);
    const lineage = { ...this.#summary.lineage, [branch]: revision };
    const summary = (this.#summary = { ...this.#summary, revision, lineage });
    const kept = this.#keptMoves();
    const chunks = this.#chunks;
    chunks.length = Math.min(chunks.length, chunkAt(kept));
    for (let start = chunks.length * CHUNK; start < log.length; start += CHUNK) {
      chunks.push(formatLog(log.slice(start, start + CHUNK), log[start - 1]?.at));
    }
    const { occasion, player, finish } = summary;
    const answer = sideOf(summary, this.#env.nameOf(player));
    const duel = occasion.rival && finish && challengeResultOf(summary, [occasion.rival, answer], finish.at);
    const parts = { head: chunks.slice(0, chunkAt(kept)), chunks: chunks.slice(chunkAt(kept)) };
    const checkpoint = { ...snapshot, build: this.#env.build };
    this.#isChanged = false;

    return {
      change: { summary, base, baseWriter, setup, kept, ...parts, checkpoint, duel },
      confirm: () => {
        this.#stored = { revision, writer: summary.writer, log };
      },
    };
  }

  #isBetter(reached: Finish, finish: Finish): boolean {
    if (reached.stars !== undefined) return reached.stars > (finish.stars ?? 0);
    return compareResults(this.variant, reached, finish) < 0;
  }

  #keptMoves(): number {
    const stored = this.#stored.log;
    const { log } = this.#play;
    let length = Math.min(stored.length, log.length);
    while (length > 0 && stored[length - 1] !== log[length - 1]) length--;
    return length;
  }

  #finishOf({ snapshot: { state, time, cursor } }: PlayData): Finish | undefined {
    const { rules, scoring } = this.game;
    // A position that was over as it was set up has not been played.
    if (cursor + time === 0 || !isOver(rules, state) || this.kind.isJudged) return undefined;
    const facts = Object.fromEntries(scoring.stats.map((stat) => [stat.key, stat.read(state, time)]));
    const help = helpOf({ ...this.#summary, finish: undefined });
    const at = this.#env.date();
    const finish = { ...resultOf(rules.status(state)), ...help, time, at, zone: this.#env.zone(at), facts };
    const stars = this.kind.starsFor?.(this.variant, this.#summary.occasion, finish);
    return stars === undefined ? finish : { ...finish, stars };
  }
}

type Progress = Pick<Summary, 'length' | 'cursor' | 'clock' | 'outcome' | 'score' | 'moves'>;

function progressOf({ rules }: Game, { log, snapshot: { state, cursor, time } }: PlayData): Progress {
  return { length: log.length, cursor, clock: time, ...resultOf(rules.status(state)) };
}

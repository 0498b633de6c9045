import { signal } from '@preact/signals';
import type { Hint } from '../../core/contract/coach';
import type { CoachText } from '../../core/contract/coach-text';
import { Recording } from '../../core/engine/recording';
import type { PlayOf } from '../../core/records/kind-rules';
import { ratingsOf } from '../../core/results/training';
import * as t from '../../locales/kinds';
import type { Worded, WordedMistake } from '../../text/coach';
import { formatCount } from '../../text/format';
import type { App } from '../app';
import type { PlayIntro } from '../plays/start-play';
import { puzzlesOf } from '../progress/training';
import type { LivePlay } from './live-play';
import type { Drawing, Guidance, Verdict, Watcher } from './watcher';

/** The player's rating, and what this puzzle did to it, if it was rated. */
interface Rating {
  readonly now: number;
  readonly change: number | undefined;
}

/** Checks each turn of a puzzle, and judges its first try. Saved moves are checked too, so a reload dodges nothing. */
export class Judge implements Watcher {
  /** The last wrong turn, which has been taken back. */
  readonly #mistake = signal<WordedMistake | undefined>(undefined);
  /** Whether the answer is on the board, at this try or a later one. */
  readonly #isAnswered = signal(false);
  readonly #progress = signal(0);
  readonly #rating = signal<Rating | undefined>(undefined);
  readonly #isRating = signal(true);
  readonly #app: App;
  readonly #live: LivePlay;
  readonly #play: PlayOf<'puzzle'>;
  readonly #text: CoachText;
  readonly #dealNext: () => Promise<PlayIntro>;
  /** For each line that has been checked, what is wrong with its last turn, if anything. */
  readonly #checked = new Map<string, WordedMistake | undefined>();
  #checking = new AbortController();
  /** The number of moves on the board when it was last looked at. */
  #seen: number | undefined;

  constructor(app: App, live: LivePlay, play: PlayOf<'puzzle'>, text: CoachText, dealNext: () => Promise<PlayIntro>) {
    this.#dealNext = dealNext;
    this.#app = app;
    this.#live = live;
    this.#play = play;
    this.#text = text;
  }

  guidance(): Guidance {
    const { game, occasion } = this.#play;
    const number = this.#mistake.value?.lesson;
    const rating = this.#rating.value;
    return {
      heading: {
        goal: this.#text.puzzleGoal?.(occasion.turns) ?? '',
        badge: t.rating({ rating: rating ? formatCount(rating.now) : '' }),
        opens: { sheet: 'rating', of: t.training() },
      },
      opening: this.#opening(),
      progress: this.#progress.value,
      offers: number ? [{ label: t.learn({ number }), go: { screen: 'stop', game, number } }] : [],
      verdict: { ...this.#verdict(), isLoading: this.#isRating.value },
    };
  }

  drawing(): Drawing {
    const mistake = this.#mistake.peek();
    return mistake?.turn === this.#live.summary.peek().cursor ? { annotations: mistake.annotations } : {};
  }

  onScene(): void {
    const live = this.#live;
    const { undos, hints, cursor } = live.summary.peek();
    if (this.#seen === undefined) {
      live.prepare();
      this.#rate().catch(live.onError);
    }
    if (undos + hints > 0) this.#judge(false);
    if (cursor === this.#seen) return;
    this.#seen = cursor;
    this.#check().catch(live.onError);
  }

  /** The coach plays for the best result, which need not be a puzzle's answer. */
  async amendHint(hint: Worded<Hint>, state: unknown): Promise<Worded<Hint>> {
    if (hint.moves.length === 0) return hint;
    const mistake = await this.#live.coach.askNow('check', [state, hint.moves.join(' ')]);
    return mistake?.better ?? hint;
  }

  stop(): void {
    this.#checking.abort();
  }

  #opening(): string | undefined {
    const { finish, cursor, moves } = this.#live.summary.value;
    const { turns, source } = this.#play.occasion;
    // Once there is a verdict, it has the last word.
    if (finish || this.#isAnswered.value) return undefined;
    if (cursor > 0) return t.turnsLeft({ turns: Math.max(0, turns - moves) });
    return source ? t.ownMoment() : undefined;
  }

  #verdict(): Omit<Verdict, 'isLoading'> {
    const { finish } = this.#live.summary.value;
    if (!finish) return {};
    const { occasion } = this.#play;
    const mistake = this.#mistake.value;
    const miss = this.#isAnswered.value ? 'mended' : 'missed';
    const title = t.verdict({ verdict: finish.solved ? 'solved' : miss });
    const comesBack = !finish.solved && occasion.source ? t.comesBack() : '';
    return {
      title: `${title} ${formatChange(this.#rating.value?.change)}`,
      text: mistake?.text ?? comesBack,
      detail: mistake && t.bothMoves({ yours: mistake.detail ?? '', better: mistake.better.detail ?? '' }),
      next: { label: t.nextPuzzle(), start: this.#dealNext },
    };
  }

  #judge(isSolved: boolean): void {
    if (this.#live.summary.peek().finish) return;
    this.#live.judge(isSolved);
    this.#rate().catch(this.#live.onError);
  }

  async #rate(): Promise<void> {
    const { id, game, player } = this.#play;
    this.#isRating.value = true;
    const puzzles = await puzzlesOf(this.#app, game, player).finally(() => (this.#isRating.value = false));
    const ratings = ratingsOf(puzzles);
    const before = ratingsOf(puzzles.filter((other) => other.id !== id));
    const change = ratings.length > before.length ? ratings[before.length] - before[before.length - 1] : undefined;
    this.#rating.value = { now: ratings[ratings.length - 1], change };
  }

  async #check(): Promise<void> {
    const { controller } = this.#live;
    const { cursor } = controller.data.snapshot;
    const isComplete = controller.status.peek().phase === 'ended' || cursor >= this.#play.occasion.turns;
    this.#isAnswered.value = false;
    controller.isLocked = isComplete;
    const mistake = await this.#firstMistake();
    this.#mistake.value = mistake;
    if (mistake && mistake.turn < cursor) {
      this.#judge(false);
      return controller.rewind('', mistake.turn);
    }
    if (!mistake && isComplete) this.#judge(true);
    this.#isAnswered.value = !mistake && isComplete;
    controller.refresh();
  }

  /** It never settles if another check begins meanwhile. */
  async #firstMistake(): Promise<WordedMistake | undefined> {
    const { controller, coach } = this.#live;
    this.#checking.abort();
    this.#checking = new AbortController();
    this.#progress.value = 0;
    const asking = { signal: this.#checking.signal, onProgress: (part: number) => (this.#progress.value = part) };
    // A wrong turn stays in the log once it is taken back, so its explanation outlives a reload.
    const { setup, log } = controller.data;
    const whole = { setup, log, cursor: log.length, time: log.at(-1)?.at ?? 0 };
    const [states, moves] = new Recording(controller.game.rules, whole).statesAndMoves;
    for (const [turn, move] of moves.slice(0, this.#play.occasion.turns).entries()) {
      const line = moves.slice(0, turn + 1).join();
      if (!this.#checked.has(line)) this.#checked.set(line, await coach.ask('check', [states[turn], move], asking));
      this.#progress.value = 0;
      const mistake = this.#checked.get(line);
      if (mistake) return { ...mistake, turn };
    }
    return undefined;
  }
}

function formatChange(points: number | undefined): string {
  return points === undefined ? '' : t.ratingChange({ sign: points < 0 ? '−' : '+', points: Math.abs(points) });
}

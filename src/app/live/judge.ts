import { signal } from '@preact/signals';
import type { Hint } from '../../core/contract/coach';
import type { CoachText } from '../../core/contract/coach-text';
import { Recording } from '../../core/engine/recording';
import type { PlayOf } from '../../core/records/kind-rules';
import type { Finish } from '../../core/records/summary';
import { bestRun, LIVES, type Run, runsIn } from '../../core/results/training';
import { training } from '../../locales/kinds';
import * as t from '../../locales/puzzles';
import type { Worded, WordedMistake } from '../../text/coach';
import type { App } from '../app';
import type { PlayIntro } from '../plays/start-play';
import { puzzlesOf } from '../progress/training';
import type { LivePlay } from './live-play';
import type { Drawing, Guidance, Verdict, Watcher } from './watcher';

/** The run that a puzzle belongs to, and the most that were solved in any other. */
interface Standing extends Run {
  readonly best: number;
}

/** Checks each turn of a puzzle, and judges its first try. Saved moves are checked too, so a reload dodges nothing. */
export class Judge implements Watcher {
  /** The last wrong turn, which has been taken back. */
  readonly #mistake = signal<WordedMistake | undefined>(undefined);
  /** Whether the answer is on the board, at this try or a later one. */
  readonly #isAnswered = signal(false);
  readonly #progress = signal(0);
  readonly #standing = signal<Standing | undefined>(undefined);
  readonly #isTallying = signal(false);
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
    const { solved = 0, misses = 0, best = 0 } = this.#standing.value ?? {};
    const lives = LIVES - misses;
    const isInRun = occasion.run !== undefined;
    return {
      heading: {
        goal: this.#text.puzzleGoal?.(occasion.turns) ?? '',
        badge: isInRun ? t.solved({ solved }) : t.warmUp(),
        opens: { sheet: 'training', of: training() },
        lives: isInRun ? { left: lives, of: LIVES, label: t.lives({ lives }), note: t.best({ best }) } : undefined,
      },
      opening: this.#opening(),
      progress: this.#progress.value,
      offers: number ? [{ label: t.learn({ number }), go: { screen: 'stop', game, number } }] : [],
      verdict: { ...this.#verdict(), isLoading: this.#isTallying.value },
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
      this.#tally().catch(live.onError);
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
    const standing = this.#standing.value;
    if (standing?.solved === 0 && standing.misses === 0) return t.runBegins();
    return source ? t.ownMoment() : undefined;
  }

  #verdict(): Omit<Verdict, 'isLoading'> {
    const { finish } = this.#live.summary.value;
    if (!finish) return {};
    const { occasion } = this.#play;
    const mistake = this.#mistake.value;
    const comesBack = !finish.solved && occasion.source ? t.comesBack() : '';
    const verdict = {
      title: t.verdict({ verdict: finish.solved ? 'solved' : this.#miss(finish) }),
      text: mistake?.text ?? comesBack,
      detail: mistake && t.bothMoves({ yours: mistake.detail ?? '', better: mistake.better.detail ?? '' }),
      next: { label: t.nextPuzzle(), start: this.#dealNext },
    };
    const run = this.#standing.value;
    if (run?.misses !== LIVES) return verdict;
    const title = t.runOver({ solved: run.solved, isBest: run.solved > run.best });
    return { ...verdict, title, isFinal: true, next: { ...verdict.next, label: t.newRun() } };
  }

  #miss({ hinted }: Finish): string {
    if (this.#isAnswered.value) return 'mended';
    return hinted ? 'hinted' : 'missed';
  }

  #judge(isSolved: boolean): void {
    if (this.#live.summary.peek().finish) return;
    this.#live.judge(isSolved);
    this.#tally().then(() => this.#soundEnd(), this.#live.onError);
  }

  #soundEnd(): void {
    const run = this.#standing.peek();
    if (run?.misses === LIVES)
      this.#app.playFeedback({ cues: [{ sound: run.solved > run.best ? 'arrival' : 'loss' }] });
  }

  async #tally(): Promise<void> {
    const { game, player, occasion } = this.#play;
    const id = occasion.run;
    if (id === undefined) return;
    this.#isTallying.value = true;
    const runs = runsIn(await puzzlesOf(this.#app, game, player).finally(() => (this.#isTallying.value = false)));
    const best = bestRun(runs.filter((run) => run.id !== id));
    this.#standing.value = { id, solved: 0, misses: 0, ...runs.find((run) => run.id === id), best };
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

import { dayAt, today } from '../../core/calendar';
import type { Puzzle } from '../../core/contract/training';
import { historyOf } from '../../core/engine/play';
import { Recording } from '../../core/engine/recording';
import { optional } from '../../core/optional';
import { finishHistory } from '../../core/records/finish-history';
import { isOfKind } from '../../core/records/kind-rules';
import { modeFor } from '../../core/records/summary';
import { unwrap } from '../../core/result';
import { countedPlays, type Finished } from '../../core/results/counting';
import { comfortableRating, duePuzzles, LIVES, puzzlesIn, ratingInRun, runsIn } from '../../core/results/training';
import { freshSeed, newId } from '../../platform/device/random';
import type { App } from '../app';
import { loadGame } from '../games';
import { finishesOf } from './results';

/** Only the latest games are searched for moments, one at a time, and only while the player is training. */
const RECENT_GAMES = 10;
/** If finding a moment takes longer, a run begins. The search goes on, and its moment comes after the run. */
const PATIENCE_MS = 900;
const NOT_REPEATED_WITHIN = 100;
const MOST_REPEATS = 30;
const HARDER_BY = 20;

/** One of the player's own has its `source`, and one that is made for a run has that. */
export type Moment = Puzzle & { readonly source?: string; readonly run?: string };

/** By the id of the play. */
const searches = new Map<string, Promise<Moment | undefined>>();

const dueIn = ({ clock }: App, puzzles: readonly Finished[]): Finished[] =>
  duePuzzles(puzzles, (at) => dayAt(clock, at), today(clock));

export const puzzlesOf = async (app: App, game: string, player: string): Promise<Finished[]> =>
  puzzlesIn(await finishesOf(app, game, player));

async function momentIn(app: App, game: string, { id, root }: Finished): Promise<Moment | undefined> {
  const saved = await app.plays.open(id);
  const { finish } = saved.summary;
  const history = (finish && finishHistory(saved.game, saved.play, finish)) ?? historyOf(saved.play);
  const puzzle = await app.worker.ask(game, 'puzzleFrom', new Recording(saved.game.rules, history).statesAndMoves);
  return puzzle && { ...puzzle, source: root };
}

/** The moment from the latest game that has one and has not been met in training. */
async function newMoment(app: App, game: string, finishes: readonly Finished[]): Promise<Moment | undefined> {
  const met = new Set(finishes.map(({ occasion }) => occasion.source));
  for (const play of countedPlays(finishes).slice(-RECENT_GAMES).reverse()) {
    if (met.has(play.root)) continue;
    // A game that cannot be searched has no moment to offer.
    if (!searches.has(play.id)) searches.set(play.id, optional(momentIn(app, game, play)));
    const moment = await searches.get(play.id);
    if (moment) return moment;
  }
  return undefined;
}

export async function dueMoment(app: App, puzzles: readonly Finished[]): Promise<Moment | undefined> {
  for (const { id } of dueIn(app, puzzles)) {
    const found = await app.plays.find(id);
    if (!found?.ok) continue;
    const { summary, play } = found.value;
    if (isOfKind('puzzle')(summary)) return { ...summary.occasion, setup: play.setup };
  }
  return undefined;
}

function newMomentSoon(app: App, game: string, finishes: readonly Finished[]): Promise<Moment | undefined> {
  const late = new Promise<undefined>((done) => app.clock.after(PATIENCE_MS, () => done(undefined)));
  return Promise.race([newMoment(app, game, finishes), late]);
}

/** The easiest puzzles are few, so each repeat is followed by a try for a slightly harder one. */
async function freshPuzzle({ worker }: App, id: string, puzzles: readonly Finished[], rating: number): Promise<Puzzle> {
  const game = await loadGame(id);
  const met = new Set(puzzles.slice(-NOT_REPEATED_WITHIN).map(({ mode }) => mode));
  for (let repeats = 0; ; repeats++) {
    const puzzle = await worker.ask(id, 'puzzle', [rating + repeats * HARDER_BY, freshSeed()]);
    const mode = modeFor(game, unwrap(game.rules.start(puzzle.setup)), puzzle.setup);
    if (!met.has(mode) || repeats === MOST_REPEATS) return puzzle;
  }
}

export const comfortablePuzzle = (app: App, game: string, puzzles: readonly Finished[]): Promise<Puzzle> =>
  freshPuzzle(app, game, puzzles, comfortableRating(puzzles));

/** The player's own moments are no part of a run. One that is due comes at once, and new ones between runs. */
export async function nextPuzzle(app: App, game: string, player: string): Promise<Moment> {
  const finishes = await finishesOf(app, game, player);
  const puzzles = puzzlesIn(finishes);
  const last = runsIn(puzzles).at(-1);
  const isRunning = last !== undefined && last.misses < LIVES;
  const own = (await dueMoment(app, puzzles)) ?? (isRunning ? undefined : await newMomentSoon(app, game, finishes));
  const run = isRunning ? last : { id: newId(), solved: 0, misses: 0 };
  return own ?? { ...(await freshPuzzle(app, game, puzzles, ratingInRun(run))), run: run.id };
}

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
import { duePuzzles, nextPuzzleRating, puzzlesIn } from '../../core/results/training';
import { freshSeed } from '../../platform/device/random';
import type { App } from '../app';
import { loadGame } from '../games';
import { finishesIn } from './results';

/** Only the latest games are searched for moments, one at a time, and only while the player is training. */
const RECENT_GAMES = 10;
/**
 * If finding a moment takes longer, a generated puzzle is given. The search goes on, and its moment is the next
 * puzzle.
 */
const PATIENCE_MS = 900;
const NOT_REPEATED_WITHIN = 100;
const MOST_REPEATS = 30;
const HARDER_BY = 20;

type Moment = Puzzle & { readonly source?: string };

/** By the id of the play. */
const searches = new Map<string, Promise<Moment | undefined>>();

const dueIn = ({ clock }: App, puzzles: readonly Finished[]): Finished[] =>
  duePuzzles(puzzles, (at) => dayAt(clock, at), today(clock));

export const puzzlesOf = async (app: App, game: string, player: string): Promise<Finished[]> =>
  puzzlesIn((await finishesIn(app, game)).filter((play) => play.player === player));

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

async function dueMoment(app: App, puzzles: readonly Finished[]): Promise<Moment | undefined> {
  for (const { id } of dueIn(app, puzzles)) {
    const found = await app.plays.find(id);
    if (!found?.ok) continue;
    const { summary, play } = found.value;
    if (isOfKind('puzzle')(summary)) return { ...summary.occasion, setup: play.setup };
  }
  return undefined;
}

/** The easiest puzzles are few, so each repeat is followed by a try for a slightly harder one. */
async function freshPuzzle({ worker }: App, id: string, puzzles: readonly Finished[]): Promise<Puzzle> {
  const game = await loadGame(id);
  const met = new Set(puzzles.slice(-NOT_REPEATED_WITHIN).map(({ mode }) => mode));
  const rating = nextPuzzleRating(puzzles);
  for (let repeats = 0; ; repeats++) {
    const puzzle = await worker.ask(id, 'puzzle', [rating + repeats * HARDER_BY, freshSeed()]);
    const mode = modeFor(game, unwrap(game.rules.start(puzzle.setup)), puzzle.setup);
    if (!met.has(mode) || repeats === MOST_REPEATS) return puzzle;
  }
}

export async function nextPuzzle(app: App, game: string, player: string): Promise<Moment> {
  const finishes = (await finishesIn(app, game)).filter((play) => play.player === player);
  const puzzles = puzzlesIn(finishes);
  const late = new Promise<undefined>((done) => app.clock.after(PATIENCE_MS, () => done(undefined)));
  const own = (await dueMoment(app, puzzles)) ?? (await Promise.race([newMoment(app, game, finishes), late]));
  return own ?? freshPuzzle(app, game, puzzles);
}

import type { Judgement, Annotation, Mistake, Review, Search } from '../../../../core/contract/coach';
import { within } from '../../../../core/contract/coach';
import type { Move } from '../../../../core/contract/rules';
import type { BlocksAnswers } from '..';
import { cellsOf } from '../../rules/pieces';
import { isRankedByPoints, linesLeft, type State } from '../../rules/state';
import { hintOf, onBoard } from '../placement';
import { afterMoves } from '../stop/solve';
import { answerFor, type Costed, COSTLY, costsInGame, valueOf } from './costs';
import { lessonFor, type Reason, reasonFor } from './reasons';
import { outcomeKey, type Turn, turnBetween, turnBy } from './turn';

const MOMENTS = 5;
/** Slips nearer together than this are usually one slip and its consequences. */
const PIECES_APART = 4;
/** A game that is still going may be of any length, and what its player wants to see is how it has gone lately. */
const RECENT_PIECES = 200;

export interface Summary {
  readonly inStop: boolean;
  readonly isWon: boolean;
  /** True if older pieces were left out, of the counts too. */
  readonly isRecent: boolean;
  readonly pieces: number;
  /** The pieces that cost little, or in a stop those proven to keep a win. */
  readonly good: number;
  /** The most good pieces in a row. It is not counted in a stop. */
  readonly run: number;
  readonly fours: number;
  readonly moments: number;
}

export type Slip = Reason & {
  readonly inStop: boolean;
  /** The pieces that it cost in a stop, if the win was kept. */
  readonly wasted: number;
  /** Lets `judge` notice that a second try repeats the first. */
  readonly played: string;
};

export type Verdict = 'best' | 'close' | 'same' | 'weak' | 'wins' | 'slower' | 'loses' | 'unproven';

type Moment = Costed & { readonly turn: number };

interface Findings {
  readonly good: number;
  readonly run: number;
  readonly moments: readonly Moment[];
}

function* findInGame(turns: readonly Turn[]): Search<Findings> {
  const costs = yield* costsInGame(turns);
  const slips = costs.map((costed, turn) => ({ ...costed, turn })).filter(({ cost }) => cost >= COSTLY);
  const moments: Moment[] = [];
  for (const slip of slips.toSorted((a, b) => b.cost - a.cost)) {
    const isApart = moments.every(({ turn }) => Math.abs(turn - slip.turn) >= PIECES_APART);
    if (isApart && moments.length < MOMENTS) moments.push(slip);
  }
  const ends = [-1, ...slips.map(({ turn }) => turn), turns.length];
  const run = ends.slice(1).reduce((most, end, index) => Math.max(most, end - ends[index] - 1), 0);
  return { good: turns.length - slips.length, run, moments: moments.toSorted((a, b) => a.turn - b.turn) };
}

/** Where stars go by points, a longer win is no worse. */
const piecesWasted = (state: State, wanted: number, needed: number): number =>
  isRankedByPoints(state) && needed < Infinity ? 0 : needed - wanted;

function* findInStop(start: State, turns: readonly Turn[]): Search<Findings> {
  const moments: Moment[] = [];
  let good = 0;
  let answer = yield* within(0, 0.4, answerFor(start));
  for (const [turn, { after }] of turns.entries()) {
    const { outlook, route, later, most } = answer;
    if (outlook === 'unwinnable') break;
    answer = yield* within(1 - 0.6 / 2 ** turn, 1 - 0.3 / 2 ** turn, answerFor(after));
    const cost = piecesWasted(start, most, answer.least + 1);
    if (answer.outlook === 'winnable') good++;
    if (route && outlook === 'winnable' && cost > 0) moments.push({ turn, route, later, cost });
  }
  return { good, run: 0, moments };
}

function mistakeOf(turns: readonly Turn[], { turn, route, later, cost }: Moment): Mistake<BlocksAnswers> {
  const yours = turns[turn];
  const state = yours.before;
  const inStop = yours.before.stop !== undefined;
  const [reason, cells = []] = reasonFor(turns.slice(turn), turnBy(state, route), later);
  const annotations: Annotation[] = [
    { role: 'concerned', shape: 'rings', cells: onBoard(state, cells) },
    { role: 'better', shape: 'outline', cells: onBoard(state, cellsOf(route.piece)) },
    { role: 'yours', shape: 'outline', cells: onBoard(state, cellsOf(yours.piece)) },
  ];
  return {
    turn,
    reason: { ...reason, inStop, wasted: inStop && cost < Infinity ? cost : 0, played: outcomeKey(yours) },
    annotations: annotations.filter((annotation) => annotation.cells.length > 0),
    lesson: lessonFor(reason),
    better: hintOf(state, route, false),
  };
}

export function* review(states: readonly State[]): Search<Review<BlocksAnswers>> {
  const end = states[states.length - 1];
  const skipped = end.outcome === 'playing' ? Math.max(0, end.tally.pieces - RECENT_PIECES) : 0;
  const start = states[skipped];
  const turns: Turn[] = [];
  for (let index = skipped + 1; index < states.length; index++) {
    // Only the last turn can end with no piece locked.
    const turn = turnBetween(states[index - 1], states[index]);
    if (turn) turns.push(turn);
    if (index % 16 === 0) yield (0.2 * (index - skipped)) / (states.length - skipped);
  }
  const { good, run, moments } = yield* within(0.2, 1, start.stop ? findInStop(start, turns) : findInGame(turns));
  const pieces = end.tally.pieces - start.tally.pieces;
  const fours = end.tally.fours - start.tally.fours;
  return {
    // The graph is counted, not estimated.
    exact: true,
    summary: {
      inStop: !!start.stop,
      isWon: end.outcome === 'won',
      isRecent: skipped > 0,
      pieces,
      good,
      run,
      fours,
      moments: moments.length,
    },
    values: states.map((state) => (state.stop ? linesLeft(state) : state.stack.length)),
    mistakes: moments.map((moment) => ({ ...mistakeOf(turns, moment), turn: skipped + moment.turn })),
  };
}

function* verdictOn(state: State, move: Move, { reason, better }: Mistake<BlocksAnswers>): Search<Verdict> {
  const [tried, answer] = [move.split(' '), better.moves].map((moves) => turnBetween(state, afterMoves(state, moves)));
  if (!tried || !answer) return 'weak';
  if (outcomeKey(tried) === outcomeKey(answer)) return 'best';
  if (outcomeKey(tried) === reason.played) return 'same';
  if (!state.stop) return valueOf(answer) - valueOf(tried) < COSTLY / 2 ? 'close' : 'weak';
  const { outlook, least } = yield* within(0, 0.5, answerFor(tried.after));
  if (outlook !== 'winnable') return outlook === 'unknown' ? 'unproven' : 'loses';
  const { most } = yield* within(0.5, 1, answerFor(answer.after));
  return piecesWasted(state, most, least) > 0 ? 'slower' : 'wins';
}

export function* judge(state: State, move: Move, mistake: Mistake<BlocksAnswers>): Search<Judgement<Verdict>> {
  const reason = yield* verdictOn(state, move, mistake);
  return { good: ['best', 'close', 'wins'].includes(reason), reason };
}

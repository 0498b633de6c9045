import type { Point } from '../../../../core/cell';
import { cellsOf, type Kind, type Piece } from '../../rules/pieces';
import { isFree, WIDTH } from '../../rules/stack';
import { piecesLeft } from '../../rules/state';
import { cellsNeeded, hasPiecesForGoal, situationOf } from '../stop/situation';
import {
  cellsClaimed,
  gapsBuried,
  gapsMade,
  hasCleanPlace,
  isGap,
  isReadyForFour,
  lastInRow,
  piecesToMend,
  pitsOf,
  stepsOf,
} from './shapes';
import type { Turn } from './turn';

export type Reason =
  | { readonly why: 'wins' | 'topsOut' | 'four' | 'tuck' | 'pit' | 'setsUp' }
  | { readonly why: 'cost' }
  | { readonly why: 'spin' | 'shaft' | 'buries' | 'clears'; readonly count: number }
  /** `pieces` is how long the gaps stayed covered: 0 if to the end. */
  | { readonly why: 'gap'; readonly count: number; readonly pieces: number }
  | { readonly why: 'noPlace' | 'spent' | 'hold' | 'claimed'; readonly kind: Kind }
  | { readonly why: 'tower' | 'jagged'; readonly yours: number; readonly better: number }
  | { readonly why: 'tooFew'; readonly cells: number; readonly pieces: number };

/** With the cells that it concerns, as they stood before the turn. */
type Found = readonly [Reason, (readonly Point[])?];

/** `since` is the player's turn, and all those after it. In a stop, `later` is the rest of the better line. */
type Check = (yours: Turn, better: Turn, since: readonly Turn[], later: readonly Piece[]) => Found | false;

const SHAFT_ROWS = 2;
const TOWER_ROWS = 2;
const JAGGED_STEPS = 4;

const wins: Check = (_, { after }) => after.outcome === 'won' && [{ why: 'wins' }];

const topsOut: Check = ({ after }, better) =>
  after.outcome === 'over' && better.after.outcome !== 'over' && [{ why: 'topsOut' }];

const four: Check = (yours, { rows }) => rows.length === 4 && yours.rows.length < 4 && [{ why: 'four' }];

const spin: Check = (yours, { isSpin, rows }) => isSpin && !yours.isSpin && [{ why: 'spin', count: rows.length }];

const spent: Check = ({ after, piece: { kind } }) =>
  after.outcome === 'playing' &&
  kind === (after.stop?.goal === 'fours' ? 'I' : 'T') &&
  !hasPiecesForGoal(situationOf(after), piecesLeft(after)) && [{ why: 'spent', kind }];

const shaft: Check = (yours, better) => {
  const [cells, others] = [yours, better].map((turn) => lastInRow(turn.before.stack, gapsMade(turn)));
  const isOneColumn = cells.length >= SHAFT_ROWS && cells.every(({ x }) => x === cells[0].x);
  return isOneColumn && others.length === 0 && [{ why: 'shaft', count: cells.length }, cells];
};

const gap: Check = (yours, better, since) => {
  const cells = gapsMade(yours);
  if (cells.length <= gapsMade(better).length) return false;
  return [{ why: 'gap', count: cells.length, pieces: piecesToMend(since) ?? 0 }, cells];
};

const tuck: Check = (yours, better) => {
  const [own, cells] = [yours, better].map(({ before, piece }) =>
    cellsOf(piece).filter((cell) => isGap(before.stack, cell)),
  );
  return cells.length > 0 && own.length === 0 && [{ why: 'tuck' }, cells];
};

const setsUp: Check = (yours, better) =>
  yours.rows.length < 4 &&
  isReadyForFour(better.after.stack) &&
  !isReadyForFour(yours.after.stack) && [{ why: 'setsUp' }];

const clears: Check = (yours, { rows }) =>
  rows.length > 0 && yours.rows.length === 0 && [{ why: 'clears', count: rows.length }];

const buries: Check = (yours, better) => {
  const [own, others] = [yours, better].map(gapsBuried);
  const isOnlyYours = ({ x }: Point, index: number): boolean =>
    own.findIndex((cell) => cell.x === x) === index && others.every((cell) => cell.x !== x);
  const cells = own.filter(isOnlyYours);
  return own.length > others.length && cells.length > 0 && [{ why: 'buries', count: cells.length }, cells];
};

/** One pit is a shaft, and is wanted. */
const pit: Check = ({ before, after, rows }, better) => {
  const [pits, older, others] = [after, before, better.after].map(({ stack }) => pitsOf(stack));
  const made = pits.find(([{ x }]) => [...older, ...others].every(([other]) => other.x !== x));
  return rows.length === 0 && pits.length > Math.max(1, others.length) && !!made && [{ why: 'pit' }, made];
};

const noPlace: Check = ({ after: { stack, piece, outcome } }, better) =>
  outcome === 'playing' &&
  !hasCleanPlace(stack, piece.kind) &&
  hasCleanPlace(better.after.stack, piece.kind) && [{ why: 'noPlace', kind: piece.kind }];

const tower: Check = ({ before, after }, other) => {
  const [was, yours, better] = [before, after, other.after].map(({ stack }) => stack.length);
  const width = Array.from({ length: WIDTH }).filter((_, x) => !isFree(after.stack, x, yours - TOWER_ROWS)).length;
  return yours > was && yours >= better + TOWER_ROWS && width < WIDTH / 2 && [{ why: 'tower', yours, better }];
};

const jagged: Check = (own, other) => {
  const [yours, better] = [own, other].map(({ after }) => stepsOf(after.stack));
  return yours >= better + JAGGED_STEPS && [{ why: 'jagged', yours, better }];
};

const tooFew: Check = ({ after }) => {
  const cells = cellsNeeded(situationOf(after));
  const pieces = piecesLeft(after);
  return after.outcome === 'playing' && cells > 4 * pieces && [{ why: 'tooFew', cells, pieces }];
};

const claimed: Check = (yours, better, _, later) => {
  const claims = cellsClaimed(yours, [better.piece, ...later]).slice(1);
  const index = later.findIndex(({ kind }, at) => kind !== yours.piece.kind && claims[at].length > 0);
  return index >= 0 && [{ why: 'claimed', kind: later[index].kind }, claims[index]];
};

const hold: Check = ({ before, piece }, { piece: { kind } }) =>
  piece.kind === before.piece.kind && kind !== piece.kind && [{ why: 'hold', kind }];

/** The most telling first. */
const IN_GAME = [wins, topsOut, four, spin, shaft, gap, tuck, setsUp, pit, clears, buries, noPlace, tower, jagged];
const IN_STOP = [wins, four, spin, spent, shaft, gap, tuck, tooFew, claimed, clears, buries, hold];

export function reasonFor(since: readonly Turn[], better: Turn, later: readonly Piece[] = []): Found {
  for (const check of better.before.stop ? IN_STOP : IN_GAME) {
    const found = check(since[0], better, since, later);
    if (found) return found;
  }
  return [{ why: 'cost' }];
}

const LESSONS: Partial<Record<Reason['why'], number>> = {
  gap: 3,
  noPlace: 3,
  claimed: 3,
  pit: 3,
  tower: 3,
  jagged: 3,
  clears: 1,
  buries: 11,
  four: 21,
  shaft: 21,
  setsUp: 21,
  hold: 21,
  tuck: 31,
  spin: 41,
};

export function lessonFor(reason: Reason): number | undefined {
  if (reason.why !== 'spent') return LESSONS[reason.why];
  return reason.kind === 'I' ? LESSONS.four : LESSONS.spin;
}

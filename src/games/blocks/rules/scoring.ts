import { offsets, type Piece } from './pieces';
import { isFree, type Stack } from './stack';
import { type Award, levelOf, MODES, type Spin, type State, type Totals } from './state';

const POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_FOUR = 3200;
const COMBO_POINTS = 50;
const LAST_KICK = 4;

// Clockwise from the top left of a T's box, so that a T points between corners `turn` and `turn + 1`.
const CORNERS = offsets('0,0 2,0 2,2 0,2');

export const ZERO_TOTALS: Totals = {
  points: 0,
  lines: 0,
  pieces: 0,
  run: 0,
  longestRun: 0,
  wasDifficult: false,
  fours: 0,
  spins: 0,
};

/** What a piece that has just rotated would count as. */
export function spinOf(stack: Stack, piece: Piece, kick: number): Spin {
  if (piece.kind !== 'T') return 'none';
  const filled = CORNERS.map(([x, y]) => !isFree(stack, piece.x + x, piece.y - y));
  if (filled.filter(Boolean).length < 3) return 'none';
  return kick === LAST_KICK || (filled[piece.turn] && filled[(piece.turn + 1) % 4]) ? 'full' : 'mini';
}

const isDifficult = (lines: number, spin: Spin): boolean => lines === 4 || (lines > 0 && spin !== 'none');

export function awardFor(state: State, lines: number, isPerfect: boolean): Award {
  const level = levelOf(state);
  if (MODES[state.mode].style === 'plain') {
    return { lines, spin: 'none', combo: 0, isBackToBack: false, isPerfect: false, points: POINTS.none[lines] * level };
  }
  const { spin, tally } = state;
  const combo = lines > 0 ? tally.run : 0;
  const isBackToBack = tally.wasDifficult && isDifficult(lines, spin);
  const perfect = isBackToBack && lines === 4 ? BACK_TO_BACK_PERFECT_FOUR : PERFECT_POINTS[lines];
  const points = (POINTS[spin][lines] * (isBackToBack ? 3 : 2)) / 2 + COMBO_POINTS * combo + (isPerfect ? perfect : 0);
  return { lines, spin, combo, isBackToBack, isPerfect, points: points * level };
}

export function withAward(tally: Totals, { lines, spin, points }: Award): Totals {
  const run = lines > 0 ? tally.run + 1 : 0;
  return {
    points: tally.points + points,
    lines: tally.lines + lines,
    pieces: tally.pieces + 1,
    run,
    longestRun: Math.max(run, tally.longestRun),
    wasDifficult: lines > 0 ? isDifficult(lines, spin) : tally.wasDifficult,
    fours: tally.fours + Number(lines === 4),
    spins: tally.spins + Number(spin !== 'none'),
  };
}

/** Points for lowering or dropping, which the plain style and stops do not give. */
export const withDropPoints = ({ mode, stop, tally }: State, points: number): Totals =>
  stop || MODES[mode].style === 'plain' ? tally : { ...tally, points: tally.points + points };

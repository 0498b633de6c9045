import type { Cue } from '../../core/contract/controls';
import type { Display, Narration, Readout, Thumbnail } from '../../core/contract/game';
import type { Time } from '../../core/contract/rules';
import { PALETTE } from '../../core/palette';
import * as shared from '../../locales/game';
import { formatClock, formatCount } from '../../text/format';
import { stopwatch } from '../../text/readouts';
import * as errors from './locales/errors';
import * as t from './locales/game';
import { bottomOf, cellsOf, type Piece } from './rules/pieces';
import { countGaps, effectOf, HEIGHT, heightsOf, landed, RUBBLE, WIDTH } from './rules/stack';
import type { Award, BlocksEvent, State } from './rules/state';
import { findLock, hasEvent, hasGravity, isForPoints, levelOf, linesLeft } from './rules/state';
import { MODES, piecesLeft, previewsOf, SPRINT_LINES } from './rules/state';

/** By a cell's letter. Colour says only which piece a cell came from, which its shape said first. */
export const COLOURS: Readonly<Record<string, string>> = {
  I: PALETTE.coral,
  O: PALETTE.teal,
  T: PALETTE.amber,
  S: PALETTE.violet,
  Z: PALETTE.blue,
  J: PALETTE.lime,
  L: PALETTE.cream,
  [RUBBLE]: '#7D8CA0',
};

const POSES = { I: t.barPose, S: t.barPose, Z: t.barPose, J: t.hookPose, L: t.hookPose, T: t.teePose, O: t.squarePose };

/** 1:23.45 */
export const formatSplit = (time: number): string => `${formatClock(time)}.${String(1000 + (time % 1000)).slice(1, 3)}`;

export function placeValues(piece: Piece): Parameters<typeof t.place>[0] {
  const columns = cellsOf(piece).map(({ x }) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return { kind: piece.kind, pose: POSES[piece.kind](piece), width: last - first + 1, first, last };
}

/** "T, pointing up, in columns 4 to 6" */
export const describePlace = (piece: Piece): string => t.place(placeValues(piece));

function describePiece({ stack, piece }: State): string {
  const landing = landed(stack, piece);
  const { lines, gaps } = effectOf(stack, landing);
  const position = t.position({ place: describePlace(piece), row: bottomOf(piece) + 1 });
  return `${position} ${t.landing({ row: bottomOf(landing) + 1, lines, gaps: Math.max(0, gaps) })}`;
}

/** Enough to play without seeing. */
export function describeWell(state: State): string {
  const { stack, held, outcome } = state;
  const well = stack.length ? t.stack({ heights: heightsOf(stack).join(', '), gaps: countGaps(stack) }) : t.emptyWell();
  if (outcome !== 'playing') return t.endedWell({ title: ending(state).title, well });
  const sentences = [describePiece(state), well, t.coming({ pieces: previewsOf(state).join(', ') || 'none' })];
  return (held ? [...sentences, t.holding({ held })] : sentences).join(' ');
}

function describeAward(award: Award, state: State): string {
  const name = award.isPerfect ? t.allClear() : award.spin === 'none' ? t.clear(award) : t.spinClear(award);
  return (isForPoints(state) ? t.awardPoints : t.awardProgress)({ ...award, name, left: linesLeft(state) });
}

/** Under gravity there is time to hear only of each new piece. */
function narrate(events: readonly BlocksEvent[], state: State): Narration | undefined {
  const award = findLock(events)?.award;
  if (!award && !hasEvent(events, 'hold')) {
    return hasGravity(state) || events.length === 0 ? undefined : { text: '', detail: describePiece(state) };
  }
  const level = hasEvent(events, 'level') && t.levelReached({ level: levelOf(state) });
  const text = [award?.points && describeAward(award, state), level].filter(Boolean).join(' ');
  return { text, detail: hasGravity(state) && state.outcome === 'playing' ? state.piece.kind : describeWell(state) };
}

function progress(state: State): string {
  if (!isForPoints(state)) return t.rowsToGo({ left: linesLeft(state) });
  return hasGravity(state) ? t.levelNumber({ level: levelOf(state) }) : t.lineCount(state.tally);
}

function ending(state: State): { title: string; text: string } {
  const values = { ...state.tally, level: levelOf(state), left: linesLeft(state) };
  if (state.stop) {
    const spare = piecesLeft(state);
    if (state.outcome === 'won') return { title: t.stopWon(), text: t.stopResult({ spare }) };
    return { title: spare ? t.toppedOut() : t.outOfPieces(), text: t.endedShort(values) };
  }
  if (state.outcome !== 'won') {
    const text = !isForPoints(state) ? t.endedShort : hasGravity(state) ? t.endedAtLevel : t.ended;
    return { title: t.toppedOut(), text: text(values) };
  }
  if (state.mode === 'sprint') return { title: t.sprintWon(), text: t.sprintResult(values) };
  return { title: t.digWon(), text: t.digResult(values) };
}

function readouts(state: State, time: Time): Readout[] {
  const count = (label: string, value: number): Readout => ({ label, text: formatCount(value) });
  const [pieces, toGo] = [count(t.pieces(), state.tally.pieces), count(t.toGo(), linesLeft(state))];
  if (state.stop) return [toGo, count(t.piecesLeft(), piecesLeft(state))];
  if (!isForPoints(state)) return state.mode === 'sprint' ? [stopwatch(time), toGo, pieces] : [pieces, toGo];
  const last = hasGravity(state) ? count(t.level(), levelOf(state)) : pieces;
  return [count(shared.score(), state.tally.points), count(t.lines(), state.tally.lines), last];
}

function cue(events: readonly BlocksEvent[]): Cue | undefined {
  const award = findLock(events)?.award;
  if (hasEvent(events, 'level')) return { name: 'advance' };
  if (award && award.points === 0) return { name: 'land' };
  if (award) return { name: award.lines === 4 || award.spin !== 'none' ? 'blast' : 'clear', rise: award.combo };
  if (hasEvent(events, 'rotate') || hasEvent(events, 'hold')) return { name: 'pick' };
  return hasEvent(events, 'shift') ? { name: 'move' } : undefined;
}

export function thumbnail({ stack }: Pick<State, 'stack'>): Thumbnail {
  const height = Math.min(HEIGHT, Math.max(WIDTH, stack.length));
  const cells = Array.from({ length: WIDTH * height }, (_, index) => {
    const colour = COLOURS[stack[height - 1 - Math.floor(index / WIDTH)]?.[index % WIDTH]];
    return colour ? { colour } : undefined;
  });
  return { width: WIDTH, height, cells };
}

export const display: Display<State, BlocksEvent> = {
  lesson: t.lesson(),
  errors,
  goal: (state) => t.goal({ goal: MODES[state.mode].goal, rows: SPRINT_LINES, ...state.stop }),
  readouts,
  progress,
  narrate,
  cue,
  ending,
  thumbnail,
};

import type { Display, Facts, Narration, Readout, Thumbnail } from '../../core/contract/game';
import type { Time } from '../../core/contract/rules';
import { PALETTE } from '../../core/palette';
import * as shared from '../../locales/game';
import { formatCount, formatFixed, formatTime } from '../../text/format';
import { countdown, counted, stopwatch } from '../../text/readouts';
import * as t from './locales/game';
import { bottomOf, cellsOf, type Piece } from './rules/pieces';
import { piecesASecond, SPLIT_LINES } from './rules/sprint';
import { countGaps, effectOf, HEIGHT, heightsOf, landed, RUBBLE, WIDTH } from './rules/stack';
import type { Award, BlocksEvent, State } from './rules/state';
import { findLock, hasEvent, hasGravity, isForPoints, levelOf, linesLeft } from './rules/state';
import { MODES, piecesLeft, previewsOf, SPRINT_LINES, TIME_LIMIT } from './rules/state';
import { attackOf } from './rules/versus';

/** A sprinter places several pieces before finding time to read a split. */
const SPLIT_SHOWN_MS = 4000;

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

const formatPace = (state: State): string => formatFixed(piecesASecond(state));

export const splitKey = (index: number): string => `split${(index + 1) * SPLIT_LINES}`;

export function placeValues(piece: Piece): Parameters<typeof t.place>[0] {
  const columns = cellsOf(piece).map(({ x }) => x + 1);
  const first = Math.min(...columns);
  const last = Math.max(...columns);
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
  const { stack, held, outcome, versus } = state;
  const well = stack.length ? t.stack({ heights: heightsOf(stack).join(', '), gaps: countGaps(stack) }) : t.emptyWell();
  if (outcome !== 'playing') return t.endedWell({ title: ending(state).title, well });
  const sentences = [describePiece(state), well, t.coming({ pieces: previewsOf(state).join(', ') || 'none' })];
  if (versus?.strength) sentences.push(t.rivalWell({ height: versus.rival.stack.length, rows: versus.incoming }));
  return (held ? [...sentences, t.holding({ held })] : sentences).join(' ');
}

function describeAward(award: Award, state: State): string {
  const clearName = award.spin === 'none' ? t.clear : t.spinClear;
  const name = award.isPerfect ? t.allClear() : clearName(award);
  if (state.versus) return t.awardAttack({ ...award, name, rows: attackOf(award) });
  return (isForPoints(state) ? t.awardPoints : t.awardProgress)({ ...award, name, left: linesLeft(state) });
}

function describeSplit({ sprint, since, outcome }: State, best: Facts = {}): string | undefined {
  const time = sprint?.splits.at(-1);
  if (!sprint || time === undefined || outcome !== 'playing' || since - time > SPLIT_SHOWN_MS) return undefined;
  const record = best[splitKey(sprint.splits.length - 1)];
  const values = { lines: sprint.splits.length * SPLIT_LINES, time: formatTime(time), wasted: sprint.wasted };
  if (!record) return t.split(values);
  return t.splitAgainstBest({ ...values, isAhead: time <= record, gap: formatFixed(Math.abs(time - record) / 1000) });
}

/** Under gravity there is time to hear only of each new piece. */
function narrate(events: readonly BlocksEvent[], state: State, best?: Facts): Narration | undefined {
  const award = findLock(events)?.award;
  const rows = hasEvent(events, 'attack') && state.versus?.incoming;
  if (rows) return { text: t.attacked({ rows }) };
  if (!award && !hasEvent(events, 'hold')) {
    return hasGravity(state) || events.length === 0 ? undefined : { text: '', detail: describePiece(state) };
  }
  const level = hasEvent(events, 'level') && t.levelReached({ level: levelOf(state) });
  const text =
    describeSplit(state, best) ?? [award?.points && describeAward(award, state), level].filter(Boolean).join(' ');
  return { text, detail: hasGravity(state) && state.outcome === 'playing' ? state.piece.kind : describeWell(state) };
}

function progress(state: State): string {
  if (state.versus) return t.rowsSent(state.versus);
  if (!isForPoints(state)) return t.rowsToGo({ left: linesLeft(state) });
  return hasGravity(state) && state.mode !== 'timed'
    ? t.levelNumber({ level: levelOf(state) })
    : t.lineCount(state.tally);
}

function ending(state: State): { title: string; text: string } {
  const values = { ...state.tally, level: levelOf(state), left: linesLeft(state) };
  if (state.stop) {
    const spare = piecesLeft(state);
    if (state.outcome === 'won') return { title: t.stopWon(), text: t.stopResult({ spare }) };
    return { title: spare ? t.toppedOut() : t.outOfPieces(), text: t.endedShort(values) };
  }
  const isWon = state.outcome === 'won';
  if (state.versus) return { title: t.versusTitle({ isWon }), text: t.versusResult({ ...values, ...state.versus }) };
  if (state.mode === 'timed') return { title: isWon ? t.timeUp() : t.toppedOut(), text: t.ended(values) };
  if (!isWon) {
    const withPoints = hasGravity(state) ? t.endedAtLevel : t.ended;
    const text = isForPoints(state) ? withPoints : t.endedShort;
    return { title: t.toppedOut(), text: text(values) };
  }
  if (state.sprint) {
    return { title: t.sprintWon(), text: t.sprintResult({ ...values, ...state.sprint, pace: formatPace(state) }) };
  }
  return { title: t.digWon(), text: t.digResult(values) };
}

function readouts(state: State, time: Time): Readout[] {
  const count = (label: string, value: number): Readout => ({ label, text: formatCount(value) });
  const pieces = count(t.pieces(), state.tally.pieces);
  const toGo = counted('rows', t.toGo(), linesLeft(state));
  if (state.stop) return [toGo, count(t.piecesLeft(), piecesLeft(state))];
  if (state.versus) return [stopwatch(time)];
  if (state.sprint) return [stopwatch(time), toGo, pieces, { label: t.pace(), text: formatPace(state) }];
  if (!isForPoints(state)) return [pieces, toGo];
  const untimed = hasGravity(state) ? count(t.level(), levelOf(state)) : pieces;
  const last = state.mode === 'timed' ? countdown(time, TIME_LIMIT) : untimed;
  return [counted('score', shared.score(), state.tally.points), counted('rows', t.lines(), state.tally.lines), last];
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
  lesson: t.lesson,
  goal: (state) =>
    t.goal({ goal: state.mode === 'timed' ? 'timed' : MODES[state.mode].goal, rows: SPRINT_LINES, ...state.stop }),
  readouts,
  progress,
  narrate,
  ending,
  thumbnail,
};
